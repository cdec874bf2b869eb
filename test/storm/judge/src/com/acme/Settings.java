package com.acme;

import java.io.Serializable;

/** The setters and methods of every stand-in. None keeps its arguments, so those need not be serializable. */
public interface Settings extends Serializable {
    default void setLabel(String label) {}
    default void setBatchSize(int size) {}
    default void setVerbose(boolean verbose) {}
    default void setClient(Object client) {}
    default void setAnything(Object value) {}
    default void enable() {}
    default void withLabel(String label) {}
    default void withRetries(int retries) {}
    default void withAnything(Object value) {}
    default void withOption(String name, Object value) {}
}
