package dev.stoker.db;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Stands between a store and the test server on loopback, and can hang as a broken network does. */
final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Database target;
    private final int targetPort;
    private volatile boolean hung;

    Relay(Database target) throws IOException {
        this.target = target;
        this.targetPort = URI.create(target.url().substring("jdbc:".length())).getPort();
        threads.submit(this::accept);
    }

    Database database() {
        return new Database(
                target.url().replace(":" + targetPort, ":" + listener.getLocalPort()),
                target.username(),
                target.password());
    }

    /** While hung, connections stay open and what is sent on them is lost. */
    void setHung(boolean value) {
        hung = value;
    }

    private Void accept() throws IOException {
        while (true) {
            Socket client = listener.accept();
            var server = new Socket(InetAddress.getLoopbackAddress(), targetPort);
            sockets.addAll(List.of(client, server));
            threads.submit(() -> copy(client, server));
            threads.submit(() -> copy(server, client));
        }
    }

    private Void copy(Socket from, Socket to) throws IOException {
        try (from;
                to) {
            var buffer = new byte[8192];
            for (int length; (length = from.getInputStream().read(buffer)) > 0; ) {
                if (!hung) {
                    to.getOutputStream().write(buffer, 0, length);
                }
            }
            return null;
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
        threads.shutdown();
    }
}
