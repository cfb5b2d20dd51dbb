package dev.stoker.cli.text;

import dev.stoker.cli.terminal.Terminal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets text in lines that fit the page. Every piece of an answer passes through here, and comes out printable. */
final class TextLayout {

    private static final String GAP = "  ";

    private final boolean colours;

    TextLayout(boolean colours) {
        this.colours = colours;
    }

    /** Wraps at spaces. Lines after the first have the second indent. */
    List<String> paragraph(String text, int indent, int laterIndent, TextStyle style) {
        List<String> lines = new ArrayList<>();
        String rest = oneLine(text);
        for (int margin = indent; !rest.isEmpty(); margin = laterIndent) {
            int end = endOfLine(rest, Terminal.COLUMNS - margin);
            lines.add(" ".repeat(margin) + styled(rest.substring(0, end), style));
            rest = rest.substring(end).stripLeading();
        }
        return lines;
    }

    /** The lines of each row, the heading first. A column that no row fills is left out, and a long cell is wrapped. */
    List<List<String>> table(List<String> heading, List<List<String>> rows) {
        int[] filled = IntStream.range(0, heading.size())
                .filter(column -> rows.stream().anyMatch(row -> !row.get(column).isEmpty()))
                .toArray();
        List<List<String>> cells = Stream.concat(Stream.of(heading), rows.stream())
                .map(row -> IntStream.of(filled)
                        .mapToObj(row::get)
                        .map(TextLayout::oneLine)
                        .toList())
                .toList();
        int[] widths = widths(cells, filled.length);
        return IntStream.range(0, cells.size())
                .mapToObj(at -> row(cells.get(at), widths, at == 0))
                .toList();
    }

    private List<String> row(List<String> cells, int[] widths, boolean heading) {
        List<String> lines = new ArrayList<>();
        List<String> rest = new ArrayList<>(cells);
        while (!rest.stream().allMatch(String::isEmpty)) {
            var line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = rest.get(column);
                int end = endOfLine(cell, widths[column]);
                line.append(styled(cell.substring(0, end), heading ? TextStyle.BOLD : TextStyle.of(cell)))
                        .append(" ".repeat(widths[column] - end))
                        .append(GAP);
                rest.set(column, cell.substring(end).stripLeading());
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    /** The widest columns give way until the table fits. */
    private static int[] widths(List<List<String>> cells, int columns) {
        int[] widths = IntStream.range(0, columns)
                .map(column -> cells.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .map(width -> Math.min(width, Terminal.COLUMNS))
                .toArray();
        while (IntStream.of(widths).sum() + GAP.length() * (columns - 1) > Terminal.COLUMNS) {
            int widest = IntStream.of(widths).max().orElseThrow();
            widths[Arrays.stream(widths).boxed().toList().lastIndexOf(widest)]--;
        }
        return widths;
    }

    private static int endOfLine(String text, int width) {
        if (text.length() <= width) {
            return text.length();
        }
        int space = text.lastIndexOf(' ', width);
        if (space > 0 && Character.isDigit(text.charAt(space - 1))) {
            // A number stays with its unit.
            space = text.lastIndexOf(' ', space - 1) > 0 ? text.lastIndexOf(' ', space - 1) : space;
        }
        return space > 0 ? space : endWithinWord(text, width);
    }

    /** A name that is too long for its line is broken after one of its parts, if it has any. */
    private static int endWithinWord(String text, int width) {
        for (int end = width; end > width / 2; end--) {
            if ("-_=:".indexOf(text.charAt(end - 1)) >= 0) {
                return end;
            }
        }
        return width - (Character.isLowSurrogate(text.charAt(width)) ? 1 : 0);
    }

    private static String oneLine(String text) {
        return Terminal.printable(text.replaceAll("\\s+", " ")).strip();
    }

    private String styled(String text, TextStyle style) {
        return colours ? style.apply(text) : text;
    }
}
