package com.acme.binding;

import java.util.List;
import java.util.Map;

public class Constructors {
    public Constructors(String name) {}
    public Constructors(Shape shape) {}
    private Constructors(Map<?, ?> secret) {}
    public Constructors(int size, Mode mode) {}
    public Constructors(String name, String... tags) {}
    public Constructors(Long size, boolean on, List<?> items) {}
    protected Constructors(Part a, Part b, Part c, Part d) {}
}
