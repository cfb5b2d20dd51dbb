package dev.stoker.rules.assumption;

import dev.stoker.rules.workload.WorkloadSpec;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads and sets a spec's fields by their dotted paths, which is how defaults and fixes name them. */
public final class SpecFields {

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return Shape.of(type);
        }
    };

    /** Paths come from rules and never from callers, so there are few. */
    private static final Map<String, List<String>> STEPS = new ConcurrentHashMap<>();

    private SpecFields() {}

    public static @Nullable Object get(WorkloadSpec spec, String path) {
        Object value = spec;
        for (String step : steps(path)) {
            if (value == null) {
                return null;
            }
            Shape shape = SHAPES.get(value.getClass());
            value = shape.read(value, shape.indexOf(step));
        }
        return value;
    }

    /** A copy with one field set; sections on the way are made if they are absent. */
    public static WorkloadSpec with(WorkloadSpec spec, String path, @Nullable Object value) {
        return (WorkloadSpec) with(WorkloadSpec.class, spec, steps(path), value);
    }

    private static Object with(Class<?> type, @Nullable Object section, List<String> steps, @Nullable Object value) {
        Shape shape = SHAPES.get(type);
        @Nullable Object[] fields = new Object[shape.accessors().size()];
        for (int i = 0; section != null && i < fields.length; i++) {
            fields[i] = shape.read(section, i);
        }
        int index = shape.indexOf(steps.get(0));
        fields[index] = steps.size() == 1
                ? value
                : with(
                        shape.accessors().get(index).getReturnType(),
                        fields[index],
                        steps.subList(1, steps.size()),
                        value);
        try {
            return shape.constructor().newInstance(fields);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private static List<String> steps(String path) {
        return STEPS.computeIfAbsent(path, whole -> List.of(whole.split("\\.")));
    }

    private record Shape(Constructor<?> constructor, List<Method> accessors, List<String> names) {

        static Shape of(Class<?> type) {
            List<RecordComponent> components = List.of(type.getRecordComponents());
            List<Method> accessors =
                    components.stream().map(RecordComponent::getAccessor).toList();
            // They are public, but reflection would check that again on each of a request's hundreds of calls.
            accessors.forEach(Method::trySetAccessible);
            try {
                return new Shape(
                        type.getConstructor(components.stream()
                                .map(RecordComponent::getType)
                                .toArray(Class<?>[]::new)),
                        accessors,
                        components.stream().map(RecordComponent::getName).toList());
            } catch (NoSuchMethodException failure) {
                throw new IllegalStateException(failure);
            }
        }

        int indexOf(String name) {
            int index = names.indexOf(name);
            if (index < 0) {
                throw new IllegalArgumentException("The spec has no field '" + name + "' among " + names);
            }
            return index;
        }

        @Nullable
        Object read(Object section, int index) {
            try {
                return accessors.get(index).invoke(section);
            } catch (ReflectiveOperationException failure) {
                throw new IllegalStateException(failure);
            }
        }
    }
}
