package com.acme.binding;

/** The compiler gives this class a public bridge to the method of its hidden parent. */
public class Exposed extends Hidden {}
