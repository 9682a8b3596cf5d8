import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a statement into tokens, and refuses what H2 would take but Oracle 9i would not. */
final class Grammar {
    private static final Pattern TOKEN = Pattern.compile(
        "\\s++|--[^\\n]*+|/\\*.*?\\*/|('[^']*+(?:''[^']*+)*+'|\"[^\"]*+\"|:=|:\\w++|\\d++\\.?\\d*+|\\.\\d++"
        + "|\\p{L}[\\p{L}\\w$#]*+|\\|\\||<>|!=|<=|>=|[-+*/=<>(),.;])", Pattern.DOTALL);
    private static final Set<String> ABSENT = words(
        "LIMIT FETCH OFFSET IDENTITY GENERATED AUTO_INCREMENT TRUE FALSE BOOLEAN BIGINT ILIKE EXCEPT CONFLICT RELEASE");
    /** What may stand before an opening bracket, apart from a table's name. */
    private static final Set<String> CALLABLE = words(
        "ABS AND AS ASCII AVG BETWEEN BY CASE CAST CHAR CHECK CHR COALESCE COUNT DECIMAL DECODE DEFAULT DISTINCT ELSE "
        + "EXISTS FLOAT FROM GREATEST HAVING HEXTORAW IF IN INSTR JOIN KEY LEAST LENGTH LENGTHB LOWER LPAD LTRIM MAX "
        + "MIN MOD NCHAR NOT NULLIF NUMBER NUMERIC NVARCHAR2 NVL ON OR RAISE_APPLICATION_ERROR RAW RAWTOHEX REPLACE "
        + "ROUND ROWIDTOCHAR RPAD RTRIM SELECT SET SUBSTR SUM SYS_CONTEXT SYS_GUID THEN TIMESTAMP TO_CHAR TO_DATE "
        + "TO_NUMBER TO_TIMESTAMP TRIM TRUNC UNIQUE UPPER VALUES VARCHAR VARCHAR2 WHEN WHERE ADD ALL UNION MODIFY");
    private static final Set<String> BEFORE_TABLE = words("TABLE INTO ON REFERENCES . VIEW");
    static final Set<String> RESERVED = words(
        "ACCESS AUDIT COLUMN COMMENT DATE FILE GROUP INDEX LEVEL MODE NUMBER ORDER RESOURCE ROW ROWID ROWS SESSION "
        + "SIZE START UID USER");

    private Grammar() {}

    static Set<String> words(String text) {
        return Set.of(text.split(" "));
    }

    static String at(List<String> tokens, int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : "";
    }

    static boolean isWord(String token) {
        return !token.isEmpty() && Character.isLetter(token.charAt(0));
    }

    /** Words come out in upper case. */
    static List<String> tokens(String sql) throws OraError {
        List<String> tokens = new ArrayList<>();
        Matcher matcher = TOKEN.matcher(sql);
        for (int from = 0; from < sql.length(); from = matcher.end()) {
            if (!matcher.region(from, sql.length()).lookingAt()) {
                throw sql.charAt(from) == '\'' ? new OraError(1756, "quoted string not properly terminated")
                                               : new OraError(911, "invalid character");
            }
            String token = matcher.group(1);
            if (token != null) {
                tokens.add(isWord(token) || token.startsWith(":") ? token.toUpperCase(Locale.ROOT) : token);
            }
        }
        return tokens;
    }

    static void check(List<String> tokens) throws OraError {
        for (int index = 0; index < tokens.size(); ++index) {
            checkToken(tokens.get(index), at(tokens, index - 1), at(tokens, index + 1));
        }
        checkLevels(tokens);
    }

    private static void checkToken(String token, String before, String after) throws OraError {
        int bytes = token.getBytes(StandardCharsets.UTF_8).length;
        if (isWord(token) ? bytes > 30 : token.startsWith("\"") && bytes > 32) {
            throw new OraError(972, "identifier is too long");
        }
        if (token.startsWith("'") && bytes - (token.length() - token.replace("''", "'").length()) > 4002) {
            throw new OraError(1704, "string literal too long");
        }
        if (token.equals(";") || token.equals("\"\"")) {
            throw new OraError(911, "invalid character");
        }
        if (ABSENT.contains(token) || token.equals("IF") || token.equals("Q") && after.startsWith("'")) {
            throw new OraError(933, "SQL command not properly ended");
        }
        if (isWord(token) && after.equals("(") && !CALLABLE.contains(token) && !BEFORE_TABLE.contains(before)) {
            throw new OraError(904, "\"" + token + "\": invalid identifier");
        }
    }

    /** What is known of one level of brackets. */
    private static final class Level {
        String opener = "";
        String clause = "";
        int commas;
    }

    private static void checkLevels(List<String> tokens) throws OraError {
        Deque<Level> levels = new ArrayDeque<>(List.of(new Level()));
        for (int index = 0; index <= tokens.size(); ++index) {
            String token = at(tokens, index);
            Level level = levels.peek();
            if (level == null) {
                throw new OraError(933, "SQL command not properly ended");
            }
            if (level.clause.equals("SELECT") && Set.of("", ")", "UNION", "WHERE").contains(token)) {
                throw new OraError(923, "FROM keyword not found where expected");
            }
            switch (token) {
                case "SELECT", "FROM", "WHERE", "ON", "ORDER", "GROUP", "SET" -> level.clause = token;
                case "," -> ++level.commas;
                case "(" -> {
                    levels.push(new Level());
                    levels.peek().opener = at(tokens, index - 1);
                }
                case ")" -> checkList(levels.pop(), at(tokens, index + 1));
                case "AS", "VALUES" -> {
                    if (token.equals("AS") ? level.clause.equals("FROM") : levels.size() > 1) {
                        throw new OraError(933, "SQL command not properly ended");
                    }
                }
                default -> {}
            }
        }
    }

    private static void checkList(Level list, String after) throws OraError {
        if (list.opener.equals("IN") && list.commas >= 1000) {
            throw new OraError(1795, "maximum number of expressions in a list is 1000");
        }
        if (list.opener.equals("VALUES") && after.equals(",")) {
            throw new OraError(933, "SQL command not properly ended");
        }
    }
}
