import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A statement in H2's terms. Each declared type becomes a domain named after it, which enforces byte lengths and
 * from which the dictionary's views read.
 */
final class Translation {
    static final Set<String> OWN_FUNCTIONS =
        Grammar.words("TO_CHAR TO_NUMBER TO_DATE TO_TIMESTAMP ROUND SUBSTR LENGTH LENGTHB ROWIDTOCHAR SYS_CONTEXT");
    private static final Set<String> H2_KEYWORDS = Grammar.words("VALUE YEAR MONTH DAY HOUR MINUTE SECOND");
    private static final Set<String> CONSTRAINTS = Grammar.words("CONSTRAINT PRIMARY UNIQUE FOREIGN CHECK");

    /** To be run first. */
    final List<String> domains = new ArrayList<>();
    final String sql;
    private final List<String> tokens;
    private int next;

    Translation(List<String> statement) throws OraError {
        tokens = statement;
        boolean definesColumns = at(1).equals("TABLE") && (at(0).equals("CREATE") || tokens.contains("ADD")
            || tokens.contains("MODIFY"));
        var text = new StringBuilder();
        for (int depth = 0; next < tokens.size();) {
            String before = at(next - 1);
            String token = tokens.get(next++);
            text.append(translated(token, before)).append(' ');
            boolean startsItem = depth == 1 && (before.equals("(") || before.equals(",")) && !inConstraint()
                || before.equals("ADD") && !token.equals("(");
            if (definesColumns && startsItem && !CONSTRAINTS.contains(token)) {
                if (Grammar.RESERVED.contains(token)) {
                    throw new OraError(904, ": invalid identifier");
                }
                text.append(columnType()).append(' ');
            }
            depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
        }
        // A condition that only steers Oracle's optimiser would make H2 run its subquery anew for every row.
        sql = text.toString().replace(" AND ROWNUM > 0 )", " )")
            .replaceFirst("^(DROP TABLE .*) CASCADE CONSTRAINTS $", "$1 CASCADE")
            .replaceFirst("^(ALTER TABLE .*) MODIFY \\( (\"[^\"]*\"|\\S+) (PUBLIC.\"[^\"]*\") (NULL )?\\) $",
                          "$1 ALTER $2 SET DATA TYPE $3" + (tokens.contains("NULL") ? "; $1 ALTER $2 SET NULL" : ""));
    }

    private String at(int index) {
        return Grammar.at(tokens, index);
    }

    private boolean inConstraint() {
        int add = tokens.indexOf("ADD");
        return add >= 0 && CONSTRAINTS.contains(at(add + 1));
    }

    private String translated(String token, String before) {
        if (token.startsWith(":")) {
            return "CAST(? AS VARCHAR)";
        }
        if (OWN_FUNCTIONS.contains(token) && at(next).equals("(")) {
            return "PUBLIC.ORA_" + token;
        }
        if (token.equals("KEY") && !CONSTRAINTS.contains(before) || H2_KEYWORDS.contains(token)) {
            return '"' + token + '"';
        }
        if (token.equals("AT") && at(next).equals("LOCAL")) {
            ++next;
            return "";
        }
        return switch (token) {
            case "ROWID" -> "_ROWID_";
            case "SYSDATE" -> "LOCALTIMESTAMP(0)";
            case "USER" -> "'" + Session.current().user + "'";
            default -> token;
        };
    }

    private String columnType() throws OraError {
        String name = tokens.get(next++);
        List<String> sizes = new ArrayList<>();
        if (at(next).equals("(")) {
            int end = next + tokens.subList(next, tokens.size()).indexOf(")");
            sizes.addAll(List.of(String.join("", tokens.subList(next + 1, end)).split(",|(?<=\\d)(?=[BC])")));
            next = end + 1;
        }
        String first = Grammar.at(sizes, 0);
        String second = Grammar.at(sizes, 1);
        return switch (name) {
            case "VARCHAR2", "VARCHAR" -> text("VARCHAR2", first, second.equals("CHAR"), 4000);
            case "NVARCHAR2" -> text(name, first, true, 2000);
            case "CHAR" -> text(name, first.isEmpty() ? "1" : first, second.equals("CHAR"), 2000);
            case "NUMBER", "NUMERIC", "DECIMAL" -> number(first, second.isEmpty() && !first.isEmpty() ? "0" : second);
            case "INTEGER", "INT", "SMALLINT" -> number("", "0");
            case "FLOAT" -> domain("FLOAT:22:" + (first.isEmpty() ? "126" : first) + ":::", "NUMERIC(80,40)");
            case "DATE" -> domain("DATE:7::::", "TIMESTAMP(0)");
            case "TIMESTAMP" -> timestamp(first.isEmpty() ? "6" : first);
            case "CLOB" -> domain("CLOB:4000::::", "VARCHAR");
            case "BLOB" -> domain("BLOB:4000::::", "VARBINARY");
            case "RAW" -> domain("RAW:" + first + "::::", "VARBINARY(" + first + ")");
            default -> throw new OraError(902, "invalid datatype");
        };
    }

    /** Zones are not kept: all sessions are taken to be in one. */
    private String timestamp(String digits) {
        String zone = at(next).equals("WITH") ? " WITH TIME ZONE" : "";
        next += zone.isEmpty() ? 0 : 3;
        return domain("TIMESTAMP(" + digits + ")" + zone + ":11::" + digits + "::", "TIMESTAMP(" + digits + ")");
    }

    private String text(String name, String size, boolean inCharacters, int most) throws OraError {
        if (size.isEmpty() || Integer.parseInt(size) > most) {
            throw new OraError(910, "specified length too long for its datatype");
        }
        int bytes = inCharacters ? Math.min(4 * Integer.parseInt(size), 4000) : Integer.parseInt(size);
        boolean padded = name.equals("CHAR");
        return domain(name + ":" + bytes + ":::" + size + ":" + (inCharacters ? "C" : "B"),
                      (padded ? "CHAR(" + size + ")" : "VARCHAR") + " CHECK (PUBLIC.ORA_FITS("
                          + (padded ? "RTRIM(VALUE)" : "VALUE") + ", " + size + ", " + bytes + "))");
    }

    private String number(String precision, String scale) throws OraError {
        if (!precision.isEmpty() && Integer.parseInt(precision) > 38) {
            throw new OraError(1727, "numeric precision specifier is out of range (1 to 38)");
        }
        return domain("NUMBER:22:" + precision + ":" + scale + "::", scale.isEmpty() || scale.startsWith("-")
            ? "NUMERIC(80,40)" : "NUMERIC(" + (precision.isEmpty() ? "38" : precision) + "," + scale + ")");
    }

    /** The name holds the type, bytes, precision, scale, characters and the unit of the length. */
    private String domain(String name, String definition) {
        domains.add("CREATE DOMAIN IF NOT EXISTS PUBLIC.\"" + name + "\" AS " + definition);
        return "PUBLIC.\"" + name + '"';
    }
}
