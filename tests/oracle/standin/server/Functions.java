import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.h2.util.JSR310Utils;
import org.h2.value.DataType;
import org.h2.value.Value;
import org.h2.value.ValueNull;

/** Oracle's functions that H2 lacks, or in which it is more lenient. H2 finds each under its name here. */
public final class Functions {
    private static final Map<String, DateTimeFormatter> FORMATS = new ConcurrentHashMap<>();

    private Functions() {}

    public static boolean fits(String text, int characters, int bytes) throws OraError {
        if (text != null && (length(text) > characters || lengthb(text) > bytes)) {
            throw new OraError(1401, "inserted value too large for column");
        }
        return true;
    }

    /** A part of a domain's name. */
    public static String fact(String domain, int position) {
        String part = domain == null ? "" : domain.split(":", -1)[position];
        return part.isEmpty() ? null : part;
    }

    public static Integer length(String text) {
        return text == null ? null : text.codePointCount(0, text.length());
    }

    public static Integer lengthb(String text) {
        return text == null ? null : text.getBytes(Session.current().charset).length;
    }

    public static BigDecimal round(BigDecimal number, int decimals) {
        return number == null ? null : number.setScale(decimals, java.math.RoundingMode.HALF_UP);
    }

    public static String substr(String text, int from) {
        return substr(text, from, 1 << 30);
    }

    public static String substr(String text, int from, int count) {
        int all = text == null ? 0 : length(text);
        int start = from < 0 ? all + from : Math.max(from - 1, 0);
        if (start < 0 || start >= all || count < 1) {
            return null;
        }
        return text.substring(text.offsetByCodePoints(0, start),
                              text.offsetByCodePoints(0, Math.min(all, start + count)));
    }

    public static String rowidtochar(long id) {
        return String.format("AAAR%014d", id);
    }

    public static String syscontext(Connection connection, String space, String name) throws SQLException {
        if (!space.equals("USERENV") || !name.equals("CURRENT_SCHEMA")) {
            throw new OraError(2003, "invalid USERENV parameter");
        }
        return connection.getSchema();
    }

    public static BigDecimal tonumber(String text) throws OraError {
        if (text == null) {
            return null;
        }
        char point = Session.current().point;
        try {
            if (text.indexOf(point == '.' ? ',' : '.') < 0) {
                return new BigDecimal(text.strip().replace(point, '.'));
            }
        } catch (NumberFormatException error) {
            // Refused below.
        }
        throw new OraError(1722, "invalid number");
    }

    public static LocalDateTime todate(String text, String mask) throws OraError {
        if (mask.toUpperCase(Locale.ROOT).contains("FF")) {
            throw new OraError(1821, "date format not recognized");
        }
        return totimestamp(text, mask);
    }

    /** As in Oracle, the text may end before the time of day or its fraction. */
    public static LocalDateTime totimestamp(String text, String mask) throws OraError {
        if (text == null) {
            return null;
        }
        try {
            TemporalAccessor parsed = format(mask, true).parse(text);
            var time = parsed.query(TemporalQueries.localTime());
            var day = parsed.query(TemporalQueries.localDate());
            return time == null ? day.atStartOfDay() : day.atTime(time);
        } catch (DateTimeParseException error) {
            throw error.getCause() != null ? new OraError(1839, "date not valid for month specified")
                                           : new OraError(1861, "literal does not match format string");
        }
    }

    public static String tochar(Value value) throws OraError {
        return tochar(value, DataType.isDateTimeType(value.getValueType()) ? "DD-MON-RR" : "TM9");
    }

    public static String tochar(Value value, String mask) throws OraError {
        if (value == ValueNull.INSTANCE) {
            return null;
        }
        if (DataType.isDateTimeType(value.getValueType())) {
            return format(mask, false).format(JSR310Utils.valueToLocalDateTime(value, null)).toUpperCase(Locale.ROOT);
        }
        if (!mask.equals("TM9")) {
            throw new OraError(1481, "invalid number format model");
        }
        return DataType.isNumericType(value.getValueType()) ? spelt(value.getBigDecimal()) : value.getString();
    }

    /** Without the zero before the point. */
    static String spelt(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString().replaceFirst("^(-?)0\\.", "$1.")
            .replace('.', Session.current().point);
    }

    private static DateTimeFormatter format(String mask, boolean reading) {
        return FORMATS.computeIfAbsent(reading + mask, key -> {
            String[] parts = mask.toUpperCase(Locale.ROOT).split("\\.FF", -1);
            String pattern = parts[0].replace("YYYY", "uuuu").replace("RR", "uu").replace("MON", "MMM")
                .replace("DD", "dd").replace("HH24", "HH").replace("MI", "mm").replace("SS", "ss");
            var builder = new java.time.format.DateTimeFormatterBuilder().parseCaseInsensitive()
                .appendPattern(reading ? pattern.replace(" HH", "[ HH") : pattern);
            if (parts.length > 1) {
                int digits = parts[1].isEmpty() ? 9 : Integer.parseInt(parts[1]);
                builder.appendFraction(java.time.temporal.ChronoField.NANO_OF_SECOND, reading ? 0 : digits, digits,
                                       true);
            }
            return builder.toFormatter(Locale.US).withResolverStyle(ResolverStyle.STRICT);
        });
    }
}
