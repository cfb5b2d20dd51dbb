package dev.stoker.api.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.swagger.v3.oas.annotations.Hidden;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.ResourcePatternResolver;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Lists the files of examples/workloads, which the build copies in. Like the console's other files, it is no API. */
@Hidden
@RestController
class ExamplesRoute {

    private final List<Example> examples = new ArrayList<>();

    /** @param description the comment that opens the file, or else its name */
    record Example(String name, String description, String text) {

        static Example of(String name, String text) {
            String firstLine = text.lines().findFirst().orElse("");
            return new Example(
                    name, firstLine.startsWith("#") ? firstLine.substring(1).strip() : name, text);
        }
    }

    ExamplesRoute(ResourcePatternResolver resources) throws IOException {
        for (Resource file : resources.getResources("classpath:dev/stoker/api/console/examples/*.yaml")) {
            examples.add(Example.of(requireNonNull(file.getFilename()), file.getContentAsString(UTF_8)));
        }
        examples.sort(Comparator.comparing(Example::name));
    }

    @GetMapping(path = "/console/examples.json", produces = MediaType.APPLICATION_JSON_VALUE)
    List<Example> examples() {
        return examples;
    }
}
