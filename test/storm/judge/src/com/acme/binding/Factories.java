package com.acme.binding;

public abstract class Factories {
    public static Part part() { return new Part(); }
    public static Part nested(int depth) { return new Part.Nested(); }
    public static Shape shape(Mode mode) { return new Part(); }
    public static Shape either(boolean nested) { return nested ? new Part.Nested() : new Part(); }
    public static String text(String... parts) { return "FAST"; }
    public static int number(long seed) { return 1; }
    public static void nothing() {}
    public Part instance() { return new Part(); }
    static Part hidden() { return new Part(); }
}
