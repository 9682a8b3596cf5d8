import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a row trigger's PL/SQL, which is kept as the trigger's comment. It knows assignments to :NEW, SELECT INTO :NEW,
 * IF without ELSE, RAISE_APPLICATION_ERROR and plain changes.
 */
public final class RowTrigger implements org.h2.api.Trigger {
    /** H2 refuses a NULL before it fires the trigger that would replace it, so this number stands for NULL. */
    private static final String UNSET = "-1";

    private String name;
    private String table;
    private List<String> body;
    private final List<String> columns = new ArrayList<>();

    /** The statements that make the trigger in H2. */
    static List<String> definition(List<String> tokens) throws OraError {
        int name = tokens.indexOf("TRIGGER") + 1;
        int begin = tokens.indexOf("BEGIN");
        int row = tokens.indexOf("ROW");
        if (row < 0 || begin < row || !String.join("", tokens).endsWith(";END;")) {
            throw new OraError(4079, "invalid trigger specification");
        }
        Grammar.check(tokens.subList(0, row));
        List<String> body = new ArrayList<>(tokens.subList(begin + 1, tokens.size() - 2));
        if (tokens.get(row + 1).equals("WHEN")) {
            List<String> condition = new ArrayList<>(List.of("IF"));
            for (String token : tokens.subList(row + 2, begin)) {
                if (token.startsWith(":")) {
                    throw new OraError(25000, "invalid use of bind variable in trigger WHEN clause");
                }
                condition.add(token.equals("NEW") || token.equals("OLD") ? ":" + token : token);
            }
            condition.add("THEN");
            body.addAll(0, condition);
            body.addAll(List.of("END", "IF", ";"));
        }
        String text = String.join(" ", body);
        if (text.matches(".*:= [^;]*NEXTVAL.*")) {
            throw new OraError(4098, "trigger is invalid: PLS-00357: sequence reference not allowed in this context");
        }
        String head = String.join(" ", tokens.subList(name, row + 1)).replace(" OR ", ", ");
        List<String> statements = new ArrayList<>(
            List.of("DROP TRIGGER IF EXISTS " + tokens.get(name), "CREATE TRIGGER " + head + " CALL 'RowTrigger'",
                    "COMMENT ON TRIGGER " + tokens.get(name) + " IS '" + text.replace("'", "''") + "'"));
        String table = String.join("", tokens.subList(tokens.indexOf("ON") + 1, tokens.indexOf("FOR")));
        for (String column : numbered(body)) {
            statements.add("ALTER TABLE " + table + " ALTER " + column + " SET DEFAULT " + UNSET);
        }
        return statements;
    }

    /** The columns that get a sequence's next number. */
    private static List<String> numbered(List<String> body) {
        List<String> names = new ArrayList<>();
        for (int at = 0; at < body.size(); ++at) {
            if (body.get(at).equals("NEXTVAL") && Grammar.at(body, at + 1).equals("INTO")) {
                names.add(body.get(at + 4));
            }
        }
        return names;
    }

    @Override
    public void init(Connection connection, String schema, String trigger, String tableName, boolean before, int type) {
        name = trigger;
        table = tableName;
    }

    private synchronized void load(Connection connection) throws SQLException {
        if (body == null) {
            columns.addAll(texts(connection, "COLUMN_NAME FROM INFORMATION_SCHEMA.COLUMNS WHERE TABLE_NAME = ? "
                                                 + "ORDER BY ORDINAL_POSITION", table));
            body = Grammar.tokens(
                texts(connection, "REMARKS FROM INFORMATION_SCHEMA.TRIGGERS WHERE TRIGGER_NAME = ?", name).get(0));
        }
    }

    private static List<String> texts(Connection connection, String query, String value) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement("SELECT " + query)) {
            statement.setString(1, value);
            List<String> texts = new ArrayList<>();
            for (ResultSet rows = statement.executeQuery(); rows.next();) {
                texts.add(rows.getString(1));
            }
            return texts;
        }
    }

    @Override
    public void fire(Connection connection, Object[] old, Object[] row) throws SQLException {
        load(connection);
        for (String numbered : numbered(body)) {
            row[column(numbered)] = String.valueOf(row[column(numbered)]).matches(UNSET + "(\\.0*)?")
                ? null : row[column(numbered)];
        }
        int skipped = 0;
        for (int at = 0; at < body.size();) {
            String first = body.get(at);
            int end = at + body.subList(at, body.size()).indexOf(first.equals("IF") ? "THEN" : ";");
            List<String> statement = new ArrayList<>(body.subList(at, end));
            at = end + 1;
            if (first.equals("END")) {
                skipped = Math.max(skipped - 1, 0);
            } else if (first.equals("IF")) {
                statement.set(0, "SELECT");
                skipped += skipped > 0 || !Boolean.TRUE.equals(run(connection, statement, old, row)) ? 1 : 0;
            } else if (skipped == 0) {
                perform(connection, statement, old, row);
            }
        }
    }

    private void perform(Connection connection, List<String> statement, Object[] old, Object[] row)
        throws SQLException {
        switch (statement.get(0)) {
            case "NULL" -> {}
            case "RAISE_APPLICATION_ERROR" -> {
                String words = (String) run(connection, selected(statement.subList(5, statement.size() - 1)), old, row);
                throw new OraError(Integer.parseInt(statement.get(3)), words + "\nORA-06512: at \"" + name
                    + "\", line 2\nORA-04088: error during execution of trigger '" + name + "'");
            }
            case ":NEW" -> row[column(statement.get(2))] =
                run(connection, selected(statement.subList(4, statement.size())), old, row);
            case "SELECT" -> {
                List<String> into = statement.subList(statement.indexOf("INTO"), statement.indexOf("INTO") + 4);
                int column = column(into.get(3));
                into.clear();
                row[column] = run(connection, statement, old, row);
            }
            default -> run(connection, statement, old, row);
        }
    }

    private static List<String> selected(List<String> expression) {
        List<String> query = new ArrayList<>(expression);
        query.add(0, "SELECT");
        return query;
    }

    private int column(String token) throws OraError {
        int column = columns.indexOf(token.replace("\"", ""));
        if (column < 0) {
            throw new OraError(4098, "trigger '" + name + "' is invalid and failed re-validation");
        }
        return column;
    }

    private Object run(Connection connection, List<String> statement, Object[] old, Object[] row) throws SQLException {
        List<String> tokens = new ArrayList<>();
        List<Object> values = new ArrayList<>();
        for (int at = 0; at < statement.size(); ++at) {
            String token = statement.get(at);
            if (token.startsWith(":")) {
                at += 2;
                values.add((token.equals(":OLD") ? old : row)[column(statement.get(at))]);
            }
            tokens.add(token.startsWith(":") ? "?" : token);
        }
        try (PreparedStatement prepared = connection.prepareStatement(new Translation(tokens).sql)) {
            for (int at = 0; at < values.size(); ++at) {
                prepared.setObject(at + 1, values.get(at));
            }
            return prepared.execute() && prepared.getResultSet().next() ? prepared.getResultSet().getObject(1) : null;
        }
    }
}
