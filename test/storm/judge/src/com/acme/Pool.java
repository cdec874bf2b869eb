package com.acme;

public class Pool implements Settings {
    public Pool() {}
    public Pool(Object first) {}
    public Pool(Object first, Object second) {}
    public Pool(Object first, Object second, Object third) {}
}
