package com.acme.binding;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** One setter for each type that Flux treats in a way of its own. */
public class Setters {
    public void setInt(int value) {}
    public void setLong(long value) {}
    public void setShort(short value) {}
    public void setByte(byte value) {}
    public void setFloat(float value) {}
    public void setDouble(double value) {}
    public void setChar(char value) {}
    public void setFlag(boolean value) {}
    public void setBoxedInt(Integer value) {}
    public void setBoxedLong(Long value) {}
    public void setBoxedDouble(Double value) {}
    public void setBoxedFlag(Boolean value) {}
    public void setNumber(Number value) {}
    public void setDecimal(BigDecimal value) {}
    public void setText(String value) {}
    public void setChars(CharSequence value) {}
    public void setAnything(Object value) {}
    public void setMode(Mode value) {}
    public void setUnit(TimeUnit value) {}
    public void setDate(Date value) {}
    public void setList(List<?> value) {}
    public void setCollection(Collection<?> value) {}
    public void setSet(Set<?> value) {}
    public void setMap(Map<?, ?> value) {}
    public void setProperties(Properties value) {}
    public void setTexts(String[] value) {}
    public void setInts(int[] value) {}
    public void setLongs(long[] value) {}
    public void setDoubles(double[] value) {}
    public void setObjects(Object[] value) {}
    public void setModes(Mode[] value) {}
    public void setTable(String[][] value) {}
    public void setPart(Part value) {}
    public void setParts(Part[] value) {}
    public void setShape(Shape value) {}
}
