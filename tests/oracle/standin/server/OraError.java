import java.sql.SQLException;

/** An error under Oracle's number and in its words. */
final class OraError extends SQLException {
    private static final long serialVersionUID = 1;

    OraError(int number, String words) {
        super(String.format("ORA-%05d: %s", number, words));
    }

    static OraError of(SQLException error, boolean waitWasLimited) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof OraError own) {
                return own;
            }
        }
        String detail = error.getMessage().lines().findFirst().orElse("");
        String[] quoted = detail.split("\"");
        String name = quoted.length > 1 ? quoted[1].split("[: ]")[0] : "";
        return switch (error.getErrorCode()) {
            case 23505 -> new OraError(1, "unique constraint (" + name + ") violated");
            case 23502, 23507 -> new OraError(1400, "cannot insert NULL into (\"" + name + "\")");
            case 23503 -> new OraError(2292, "integrity constraint (" + name + ") violated - child record found");
            case 23506 -> new OraError(2291, "integrity constraint (" + name + ") violated - parent key not found");
            case 23513 -> new OraError(2290, "check constraint (" + name + ") violated");
            case 22001, 22003, 22004 -> new OraError(1438, "value larger than specified precision for this column");
            case 22012 -> new OraError(1476, "divisor is equal to zero");
            case 22018 -> new OraError(1722, "invalid number");
            case 22007 -> new OraError(1861, "literal does not match format string");
            case 90053 -> new OraError(1427, "single-row subquery returns more than one row");
            case 42102, 42103, 42104, 90079 -> new OraError(942, "table or view does not exist");
            case 42101, 42111, 90035, 90045 -> new OraError(955, "name is already used by an existing object");
            case 42122 -> new OraError(904, "\"" + name + "\": invalid identifier");
            case 40001 -> new OraError(60, "deadlock detected while waiting for resource");
            case 50200, 90131 -> waitWasLimited
                ? new OraError(30006, "resource busy; acquire with WAIT timeout expired")
                : new OraError(54, "resource busy and acquire with NOWAIT specified");
            default -> new OraError(900, "invalid SQL statement (" + detail + ")");
        };
    }
}
