#pragma once

namespace arcferry::test {

/// Joins, routes, lists and awkward values. It stands apart because moc misreads such a literal.
inline constexpr const char* ElaborateMapping = R"(format = 1
kind = "scan-detail"
note = " Two lines,\nwith \"quotes\" and a \\ "
[source]
files = "T01{date}.txt"
fields = ["gdh", "姓名、别名", "a,b", "ywlx"]
separator = "\t"
trim = true
[[join]]
name = "who"
files = ["T02{date}.txt"]
fields = ["owner", "name"]
on = { gdh = "owner" }
required = false
[target]
route = { field = "ywlx", tables = { D02 = "d02_pages", "贷 款" = "l08_pages" } }
[[target.columns]]
name = "gdh"
rule = "who.name || ''"
key = true
[[check]]
column = "gdh"
range = "1..360"
level = "warning"
[[check]]
column = "gdh"
not_null = true
[list.banks]
miss_value = ""
values = { "01" = "工行", "a.b" = "" }
[list.towns]
file = "towns.csv"
separator = ";"
)";

} // namespace arcferry::test
