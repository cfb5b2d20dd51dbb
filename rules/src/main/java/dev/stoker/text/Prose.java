package dev.stoker.text;

import java.util.List;

/** Small turns of English that summaries share. */
public final class Prose {

    private Prose() {}

    /** "a", "a and b", "a, b and c". */
    public static String list(List<String> items) {
        return joined(items, " and ");
    }

    /** The same, cut short after so many: "a, b and 3 more". */
    public static String list(List<String> items, int most) {
        return items.size() <= most
                ? list(items)
                : String.join(", ", items.subList(0, most)) + " and " + (items.size() - most) + " more";
    }

    /** "a", "a or b", "a, b or c". */
    public static String choice(List<String> items) {
        return joined(items, " or ");
    }

    private static String joined(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last <= 0
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + conjunction + items.get(last);
    }

    public static String title(Named name) {
        return capitalised(name.id());
    }

    public static String capitalised(String words) {
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }
}
