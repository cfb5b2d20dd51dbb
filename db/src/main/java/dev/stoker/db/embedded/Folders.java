package dev.stoker.db.embedded;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.stream.Stream;

/** File operations that the JDK lacks. */
final class Folders {
    private Folders() {}

    /** On Windows a folder keeps the access rights that it inherits. */
    static void makePrivate(Path path) throws IOException {
        if (isPosix(path)) {
            Files.setPosixFilePermissions(
                    path, PosixFilePermissions.fromString(Files.isDirectory(path) ? "rwx------" : "rw-------"));
        }
    }

    /** A sibling to build in and then rename, so that a kill never leaves half a folder under the real name. */
    static Path scratchFor(Path folder) throws IOException {
        Path scratch = folder.resolveSibling(folder.getFileName() + ".new");
        if (Files.exists(scratch)) {
            try (Stream<Path> paths = Files.walk(scratch)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
        return Files.createDirectories(scratch);
    }

    /** Gives a scratch folder its real name, durably: were that undone by a power cut, the folder would be wiped. */
    static void publish(Path scratch, Path folder) throws IOException {
        Files.move(scratch, folder, StandardCopyOption.ATOMIC_MOVE);
        if (isPosix(folder)) {
            try (FileChannel parent = FileChannel.open(folder.resolve(".."))) {
                parent.force(true);
            }
        }
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
