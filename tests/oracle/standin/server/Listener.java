import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/**
 * Stands in for an Oracle 9i server: H2 in Oracle mode, behind what H2 lacks. The arguments are a folder and a port
 * (0 for any). It reads the one account's name and password from its input, prints its port, and ends with its input.
 *
 * <p>A message is a count and that many texts, each after its length in bytes (-1 for NULL). A client first sends its
 * program's name, user, password and service, and then statements, each followed by its bound values. Answers are
 * ("error", message), ("done", rows changed) or ("rows", columns, each column's name and kind, the cells).
 */
public final class Listener {
    private final Path folder;
    private final String user;
    private final String password;

    private Listener(Path folder, String user, String password) {
        this.folder = folder;
        this.user = user;
        this.password = password;
    }

    public static void main(String[] arguments) throws IOException {
        var input = new java.io.BufferedReader(new java.io.InputStreamReader(System.in, StandardCharsets.UTF_8));
        var listener = new Listener(Path.of(arguments[0]), input.readLine(), input.readLine());
        var socket = new ServerSocket(Integer.parseInt(arguments[1]), 50, InetAddress.getByName("127.0.0.1"));
        new Thread(() -> listener.accept(socket)).start();
        System.out.println(socket.getLocalPort());
        input.readLine();
        Runtime.getRuntime().halt(0);
    }

    private void accept(ServerSocket socket) {
        try {
            while (true) {
                Socket client = socket.accept();
                new Thread(() -> serve(client)).start();
            }
        } catch (IOException error) {
            Runtime.getRuntime().halt(1);
        }
    }

    private void serve(Socket client) {
        try (client) {
            client.setTcpNoDelay(true);
            var in = new DataInputStream(new BufferedInputStream(client.getInputStream()));
            var out = new DataOutputStream(new BufferedOutputStream(client.getOutputStream()));
            List<String> login = receive(in);
            if (!user.equalsIgnoreCase(login.get(1)) || !password.equals(login.get(2))) {
                send(out, List.of("error", "ORA-01017: invalid username/password; logon denied"));
                return;
            }
            if (!login.get(3).matches("\\w+")) {
                send(out, List.of("error", "ORA-12514: TNS:listener could not resolve SERVICE_NAME"));
                return;
            }
            Files.writeString(folder.resolve(login.get(3) + ".logins"), login.get(0) + "\n",
                              StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            try (var session = new Session(folder, login.get(3), user)) {
                send(out, List.of("done", "0"));
                while (true) {
                    List<String> request = receive(in);
                    send(out, session.answer(request.get(0), request.subList(1, request.size())));
                }
            }
        } catch (IOException gone) {
            // The client left, and closing its session has rolled its work back.
        } catch (SQLException error) {
            if (error.getErrorCode() != org.h2.api.ErrorCode.DATABASE_CALLED_AT_SHUTDOWN) {
                error.printStackTrace();
            }
        }
    }

    private static List<String> receive(DataInputStream in) throws IOException {
        List<String> texts = new ArrayList<>();
        for (int count = in.readInt(); count > 0; --count) {
            int length = in.readInt();
            byte[] bytes = new byte[Math.max(length, 0)];
            in.readFully(bytes);
            texts.add(length < 0 ? null : new String(bytes, StandardCharsets.UTF_8));
        }
        return texts;
    }

    private static void send(DataOutputStream out, List<String> texts) throws IOException {
        out.writeInt(texts.size());
        for (String text : texts) {
            byte[] bytes = text == null ? new byte[0] : text.getBytes(StandardCharsets.UTF_8);
            out.writeInt(text == null ? -1 : bytes.length);
            out.write(bytes);
        }
        out.flush();
    }
}
