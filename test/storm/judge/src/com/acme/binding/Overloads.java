package com.acme.binding;

import java.util.Collection;

public class Overloads {
    public void put(int value) {}
    public void put(String value) {}
    public void put(String key, Object value) {}
    public void add(String[] values) {}
    public void add(Collection<?> values) {}
    public void pick(Mode mode) {}
    public void pick(String name) {}
    public void setLimit(int limit) {}
    public void setLimit(String limit) {}
    public void setRange(int from, int to) {}
    public void start() {}
    public static void reset(long seed) {}
    void stop() {}
}
