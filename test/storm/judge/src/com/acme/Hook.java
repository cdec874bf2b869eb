package com.acme;

import org.apache.storm.hooks.BaseWorkerHook;

public class Hook extends BaseWorkerHook implements Settings {
    public Hook() {}
    public Hook(Object first) {}
    public Hook(Object first, Object second) {}
    public Hook(Object first, Object second, Object third) {}
}
