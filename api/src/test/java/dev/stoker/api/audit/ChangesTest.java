package dev.stoker.api.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'a':{'b':840}}                   | {'a':{'b':2160}}                       | a.b: 840 > 2160
            {'a':1}                           | {'b':{'c':true}}                       | b: null > {'c':true}; a: 1 > null
            {'a':10}                          | {'a':10.00}                            |
            {'a':0.12345678901234567891}      | {'a':0.12345678901234567892}           | a: 0.12345678901234567891 > 0.12345678901234567892
            {'a':1}                           | {'a':'1'}                              | a: 1 > '1'
            {'a':{}}                          | {'a':[]}                               | a: {} > []
            {'f':[{'id':'x','n':1}]}          | {'f':[{'id':'w'},{'id':'x','n':2}]}    | f[w]: null > {'id':'w'}; f[x].n: 1 > 2
            {'f':[{'id':'x'},{'id':'x'}]}     | {'f':[{'id':'x'}]}                     | f[1]: {'id':'x'} > null
            {'f':[{'id':'x'},{'id':'y'}]}     | {'f':[{'id':'y'},{'id':'x'}]}          |
            {'f':['a','b']}                   | {'f':['a','c']}                        | f[1]: 'b' > 'c'
            {'spec':{'labels':{'k8s.io':'a'}}}| {'spec':{'labels':{'k8s.io':'b'}}}     | spec.labels[k8s.io]: 'a' > 'b'
            {'id':'1','hash':'a','ruleSet':'r'} | {'id':'2','hash':'b','ruleSet':'s'}  | ruleSet: 'r' > 's'
            """)
    void eachDifferenceHasAPathAndBothValues(String from, String to, String expected) {
        String changes = Changes.between(json(from), json(to)).stream()
                .map(change -> change.path() + ": " + change.from() + " > " + change.to())
                .collect(Collectors.joining("; "));

        assertThat(changes.replace('"', '\'')).isEqualTo(expected == null ? "" : expected);
    }

    private static byte[] json(String text) {
        return text.replace('\'', '"').getBytes(UTF_8);
    }
}
