package com.acme.rig;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** `CLASS SHARED... -- EACH...` runs a main class once for each of the last arguments, which saves starting a JVM each time. */
public final class Repeat {
    public static void main(String[] args) throws Exception {
        List<String> words = List.of(args);
        int divider = words.indexOf("--");
        Method main = Class.forName(args[0]).getMethod("main", String[].class);
        for (String last : words.subList(divider + 1, args.length)) {
            List<String> own = new ArrayList<>(words.subList(1, divider));
            own.add(last);
            main.invoke(null, (Object) own.toArray(new String[0]));
        }
        System.exit(0);
    }
}
