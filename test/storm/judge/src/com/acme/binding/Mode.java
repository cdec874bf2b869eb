package com.acme.binding;

public enum Mode { FAST, SAFE }
