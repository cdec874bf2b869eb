package com.acme.binding;

import java.util.List;

public class PublicFields extends Part {
    public int count;
    public long size;
    public double share;
    public boolean on;
    public Long boxed;
    public String text;
    public Mode mode;
    public String[] texts;
    public List<?> list;
    public Shape shape;
    public final int fixed = Integer.parseInt("1");
    public static int shared;
    int hidden;

    /** From Storm 2.0, a value that the setter cannot take goes to the field. */
    public Object both;
    public void setBoth(int both) {}
}
