package com.acme.binding;

class Hidden {
    public Hidden() {}
    public void setInherited(int value) {}
}
