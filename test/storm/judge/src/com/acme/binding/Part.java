package com.acme.binding;

public class Part implements Shape {
    public void setName(String name) {}

    public static class Nested extends Part {
        public void setDepth(int depth) {}
    }
}
