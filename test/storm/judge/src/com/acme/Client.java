package com.acme;

public class Client implements Settings {
    public Client() {}
    public Client(Object first) {}
    public Client(Object first, Object second) {}
    public Client(Object first, Object second, Object third) {}

    public static Client create() {
        return new Client();
    }

    public static Client create(Object first) {
        return new Client();
    }
}
