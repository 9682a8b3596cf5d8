import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One login. Each service is a database of its own, made on first use. One whose name ends in "_gbk" keeps its text in
 * ZHS16GBK, and so turns other characters into question marks. Sessions begin with a decimal comma, as in Germany.
 */
final class Session implements AutoCloseable {
    private static final ThreadLocal<Session> CURRENT = new ThreadLocal<>();
    private static final Pattern LIMITED_WAIT = Pattern.compile("(.* FOR UPDATE )(?:WAIT (\\d+)|NOWAIT) $");
    private static final Set<String> DEFINING = Grammar.words("CREATE ALTER DROP TRUNCATE COMMENT");
    private static final Set<String> CHANGING = Grammar.words("INSERT UPDATE DELETE");
    private static final int FOREVER = 600_000;

    final Charset charset;
    final String user;
    char point = ',';
    private final Connection connection;
    private boolean begun;
    private boolean readOnly;
    private boolean waitWasLimited;

    Session(Path folder, String service, String name) throws SQLException, IOException {
        charset = service.endsWith("_gbk") ? Charset.forName("GBK") : StandardCharsets.UTF_8;
        CURRENT.set(this);
        user = name.toUpperCase(Locale.ROOT);
        synchronized (Session.class) {
            boolean isNew = !Files.exists(folder.resolve(service + ".mv.db"));
            connection = DriverManager.getConnection("jdbc:h2:" + folder.resolve(service) + ";MODE=Oracle;FILE_LOCK=NO;"
                + "DEFAULT_NULL_ORDERING=HIGH;WRITE_DELAY=0;DB_CLOSE_DELAY=-1;TRACE_LEVEL_FILE=0;QUERY_CACHE_SIZE=64");
            if (isNew) {
                furnish(user);
            }
        }
        run("SET SCHEMA " + user + "; SET SCHEMA_SEARCH_PATH PUBLIC; SET LOCK_TIMEOUT " + FOREVER);
        connection.setAutoCommit(false);
    }

    static Session current() {
        return CURRENT.get();
    }

    private void furnish(String schema) throws SQLException, IOException {
        for (String name : Translation.OWN_FUNCTIONS) {
            run("CREATE ALIAS ORA_" + name + (name.equals("SYS_CONTEXT") ? "" : " DETERMINISTIC") + " FOR 'Functions."
                + name.replace("_", "").toLowerCase(Locale.ROOT) + "'");
        }
        run("CREATE ALIAS ORA_FITS FOR 'Functions.fits'; CREATE SCHEMA " + schema);
        try (var script = Session.class.getResourceAsStream("dictionary.sql")) {
            run(new String(script.readAllBytes(), StandardCharsets.UTF_8)
                    .replace("@CHARSET@", charset == StandardCharsets.UTF_8 ? "AL32UTF8" : "ZHS16GBK"));
        }
    }

    @Override
    public void close() throws SQLException {
        connection.rollback();
        connection.close();
    }

    List<String> answer(String sql, List<String> values) {
        try {
            return execute(Grammar.tokens(stored(sql)), values);
        } catch (SQLException error) {
            if (System.getenv("ARCFERRY_STANDIN_TRACE") != null) {
                System.err.println(error.getMessage().replace('\n', ' '));
            }
            return List.of("error", OraError.of(error, waitWasLimited).getMessage());
        } catch (RuntimeException error) {
            return List.of("error", new OraError(900, "invalid SQL statement (" + error + ")").getMessage());
        }
    }

    private String stored(String text) {
        return new String(text.getBytes(charset), charset);
    }

    private void run(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private List<String> execute(List<String> tokens, List<String> values) throws SQLException {
        String first = tokens.get(0);
        String opening = String.join(" ", tokens.subList(0, Math.min(tokens.size(), 6)));
        if (opening.matches("(COMMIT|ROLLBACK)( WORK)?")) {
            end(first.equals("COMMIT"));
        } else if (opening.equals("SHUTDOWN")) {
            run("SHUTDOWN IMMEDIATELY");
        } else if (opening.equals("SET TRANSACTION READ ONLY")) {
            beginReadOnly();
        } else if (opening.matches("SET TRANSACTION READ WRITE|SET CONSTRAINTS ALL (IMMEDIATE|DEFERRED)")) {
            begun = true;
        } else if (opening.matches("SAVEPOINT \\w+|ROLLBACK TO (SAVEPOINT )?\\w+")) {
            begun = true;
            run((first.equals("SAVEPOINT") ? "" : "ROLLBACK TO ") + "SAVEPOINT " + tokens.get(tokens.size() - 1));
        } else if (opening.startsWith("ALTER SESSION SET ")) {
            alterSession(tokens);
        } else if (DEFINING.contains(first)) {
            define(tokens, opening.matches("CREATE (OR REPLACE )?TRIGGER .*"));
        } else if (first.equals("SELECT") || CHANGING.contains(first)) {
            return manipulate(tokens, values);
        } else {
            throw new OraError(900, "invalid SQL statement");
        }
        return List.of("done", "0");
    }

    private void end(boolean commit) throws SQLException {
        run(commit ? "COMMIT" : "ROLLBACK");
        if (readOnly) {
            connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        }
        begun = false;
        readOnly = false;
    }

    private void beginReadOnly() throws SQLException {
        if (begun) {
            throw new OraError(1453, "SET TRANSACTION must be first statement of transaction");
        }
        connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
        run("SELECT * FROM PUBLIC.NLS_DATABASE_PARAMETERS");
        begun = true;
        readOnly = true;
    }

    private void alterSession(List<String> tokens) throws SQLException {
        for (int at = 3; at < tokens.size(); at += 3) {
            String value = tokens.get(at + 2);
            switch (tokens.get(at)) {
                case "NLS_NUMERIC_CHARACTERS" -> point = value.charAt(1);
                case "CURRENT_SCHEMA" -> run("SET SCHEMA " + value);
                case "NLS_SORT", "NLS_COMP", "NLS_CALENDAR", "TIME_ZONE" -> {}
                // H2 turns a date into text in the order of ISO 8601 by itself.
                case "NLS_DATE_FORMAT", "NLS_TIMESTAMP_FORMAT" -> {}
                case "ISOLATION_LEVEL" -> at += value.equals("READ") ? 1 : 0;
                default -> throw new OraError(2248, "invalid option for ALTER SESSION");
            }
        }
    }

    /** DDL commits before it runs, even if it then fails. */
    private void define(List<String> tokens, boolean isTrigger) throws SQLException {
        List<String> statements;
        if (isTrigger) {
            statements = RowTrigger.definition(tokens);
        } else {
            Grammar.check(tokens);
            var translation = new Translation(tokens);
            statements = translation.domains;
            statements.add(translation.sql);
        }
        end(true);
        for (String statement : statements) {
            run(statement);
        }
        end(true);
    }

    private List<String> manipulate(List<String> tokens, List<String> values) throws SQLException {
        Grammar.check(tokens);
        String sql = new Translation(tokens).sql;
        boolean locks = sql.contains(" FOR UPDATE ") || CHANGING.contains(tokens.get(0));
        if (locks && readOnly) {
            throw new OraError(1456, "may not perform insert/delete/update operation inside a READ ONLY transaction");
        }
        begun |= locks;
        Matcher wait = LIMITED_WAIT.matcher(sql);
        boolean limited = tokens.get(0).equals("SELECT") && locks && wait.matches();
        waitWasLimited = limited && wait.group(2) != null;
        if (limited) {
            run("SET LOCK_TIMEOUT " + (waitWasLimited ? 1000 * Integer.parseInt(wait.group(2)) + 1 : 1));
        }
        try (PreparedStatement statement = connection.prepareStatement(limited ? wait.group(1) : sql)) {
            bind(statement, values);
            return statement.execute() ? rows(statement.getResultSet())
                                       : List.of("done", String.valueOf(statement.getUpdateCount()));
        } finally {
            if (limited) {
                run("SET LOCK_TIMEOUT " + FOREVER);
            }
        }
    }

    private void bind(PreparedStatement statement, List<String> values) throws SQLException {
        if (statement.getParameterMetaData().getParameterCount() != values.size()) {
            throw new OraError(1008, "not all variables bound");
        }
        for (int at = 0; at < values.size(); ++at) {
            String value = values.get(at) == null || values.get(at).isEmpty() ? null : stored(values.get(at));
            if (value != null && Functions.lengthb(value) > 4000) {
                throw new OraError(1461, "can bind a LONG value only for insert into a LONG column");
            }
            statement.setString(at + 1, value);
        }
    }

    private List<String> rows(ResultSet rows) throws SQLException {
        var columns = rows.getMetaData();
        List<String> answer = new ArrayList<>(List.of("rows", String.valueOf(columns.getColumnCount())));
        List<String> kinds = new ArrayList<>();
        for (int column = 1; column <= columns.getColumnCount(); ++column) {
            kinds.add(switch (columns.getColumnType(column)) {
                case Types.NUMERIC, Types.DECIMAL, Types.INTEGER, Types.BIGINT -> "number";
                case Types.TIMESTAMP -> "date";
                default -> "text";
            });
            answer.addAll(List.of(columns.getColumnLabel(column), kinds.get(column - 1)));
        }
        while (rows.next()) {
            for (int column = 1; column <= kinds.size(); ++column) {
                String text = rows.getString(column);
                if (text != null && kinds.get(column - 1).equals("number")) {
                    text = rows.getBigDecimal(column).stripTrailingZeros().toPlainString();
                } else if (text != null && Functions.lengthb(text) > 4000) {
                    throw new OraError(1489, "result of string concatenation is too long");
                }
                answer.add(text == null || text.isEmpty() ? null : text);
            }
        }
        return answer;
    }
}
