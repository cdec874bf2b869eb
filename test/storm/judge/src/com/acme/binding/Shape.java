package com.acme.binding;

public interface Shape {
    static Shape any() { return new Part(); }
    default void scale(double factor) {}
}
