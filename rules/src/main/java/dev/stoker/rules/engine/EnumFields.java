package dev.stoker.rules.engine;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The fields of a fact that hold an enum's constant, such as a figure's id. */
final class EnumFields {

    private record EnumField(Method accessor, int constants) {}

    private final List<EnumField> fields = new ArrayList<>();
    private final List<Pattern> comparisons = new ArrayList<>();

    /** Takes those that at least one of the tests, as DRL spells it, compares with constants. */
    EnumFields(Class<?> fact, List<String> tests) {
        for (RecordComponent component : fact.isRecord() ? fact.getRecordComponents() : new RecordComponent[0]) {
            Class<?> type = component.getType();
            if (type.isEnum()) {
                Pattern comparison = comparison(component);
                if (tests.stream().anyMatch(comparison.asMatchPredicate())) {
                    // Spares each read a check of access.
                    component.getAccessor().setAccessible(true);
                    fields.add(new EnumField(component.getAccessor(), type.getEnumConstants().length));
                    comparisons.add(comparison);
                }
            }
        }
    }

    /** Whether a test has the same result for all facts of one {@link #combination}. */
    boolean decide(String test) {
        return comparisons.stream().anyMatch(each -> each.matcher(test).matches());
    }

    int combinations() {
        return fields.stream().mapToInt(field -> field.constants() + 1).reduce(1, Math::multiplyExact);
    }

    /** Numbers the values that a fact has in these fields, null included, from zero. */
    @SuppressWarnings("EnumOrdinal") // The number is never stored.
    int combination(Object fact) {
        int number = 0;
        try {
            for (EnumField field : fields) {
                int value = field.accessor().invoke(fact) instanceof Enum<?> constant ? constant.ordinal() + 1 : 0;
                number = number * (field.constants() + 1) + value;
            }
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
        return number;
    }

    private static Pattern comparison(RecordComponent component) {
        String one = Pattern.quote(component.getName()) + " [=!]= "
                + Pattern.quote(component.getType().getSimpleName()) + "\\.[A-Z_]+";
        return Pattern.compile(one + "(?: \\|\\| " + one + ")*");
    }
}
