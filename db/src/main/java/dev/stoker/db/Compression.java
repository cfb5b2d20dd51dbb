package dev.stoker.db;

import java.util.Optional;
import net.jpountz.lz4.LZ4CompressorWithLength;
import net.jpountz.lz4.LZ4DecompressorWithLength;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;

/** LZ4 in plain Java. The embedded server is built without LZ4, and its own method is several times slower. */
final class Compression {
    private static final LZ4Factory LZ4 = LZ4Factory.safeInstance();
    private static final LZ4CompressorWithLength COMPRESSOR = new LZ4CompressorWithLength(LZ4.fastCompressor());
    private static final LZ4DecompressorWithLength DECOMPRESSOR = new LZ4DecompressorWithLength(LZ4.safeDecompressor());
    private static final long BEST_RATIO = 255;

    private Compression() {}

    static byte[] compress(byte[] plain) {
        return COMPRESSOR.compress(plain);
    }

    /** Empty if the bytes are damaged. */
    static Optional<byte[]> expand(byte[] stored) {
        try {
            int length = LZ4DecompressorWithLength.getDecompressedLength(stored);
            // A damaged length must not exhaust the heap.
            return length < 0 || length > stored.length * BEST_RATIO
                    ? Optional.empty()
                    : Optional.of(DECOMPRESSOR.decompress(stored));
        } catch (LZ4Exception | IndexOutOfBoundsException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }
}
