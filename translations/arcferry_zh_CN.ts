<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Fault</name>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>See &quot;arcferry-cli --help&quot;.</source>
        <translation>请参阅“arcferry-cli --help”。</translation>
    </message>
    <message>
        <source>There is no site in this folder.</source>
        <translation>此文件夹中没有站点。</translation>
    </message>
    <message>
        <source>Name another folder with --site, or make the site with &quot;arcferry-cli init&quot;.</source>
        <translation>请用 --site 指定其他文件夹，或用“arcferry-cli init”创建站点。</translation>
    </message>
    <message>
        <source>Correct the settings file.</source>
        <translation>请更正设置文件。</translation>
    </message>
    <message>
        <source>Ask the administrator to correct the mapping.</source>
        <translation>请联系管理员更正映射。</translation>
    </message>
    <message>
        <source>A later release of Arcferry wrote this (format %1).</source>
        <translation>此内容由更新版本的 Arcferry 写入（格式 %1）。</translation>
    </message>
    <message>
        <source>Install that release.</source>
        <translation>请安装该版本。</translation>
    </message>
    <message>
        <source>Solid RAR 4 archives need the program %1, which cannot be started.</source>
        <translation>解压固实 RAR 4 压缩包需要程序 %1，但该程序无法启动。</translation>
    </message>
    <message>
        <source>Install unar, or name unrar in the setting &quot;unpacker&quot;.</source>
        <translation>请安装 unar，或在设置项“unpacker”中指定 unrar。</translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <translation>系统报告：%1。</translation>
    </message>
    <message>
        <source>Check the disk, its free space and the permissions, then try again.</source>
        <translation>请检查磁盘、剩余空间和权限，然后重试。</translation>
    </message>
    <message>
        <source>This disk is %1 short: the packet needs %2, and %3 is free.</source>
        <translation>磁盘空间还差 %1：数据包需要 %2，现有 %3 可用。</translation>
    </message>
    <message>
        <source>Free some space, then try again.</source>
        <translation>请腾出空间后重试。</translation>
    </message>
    <message>
        <source>Another job is running on this site.</source>
        <translation>本站点有另一项任务正在运行。</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>请等它结束后重试。</translation>
    </message>
    <message>
        <source>Another program holds the database locked.</source>
        <translation>数据库被另一个程序锁定。</translation>
    </message>
    <message>
        <source>The database reports: %1.</source>
        <translation>数据库报告：%1。</translation>
    </message>
    <message>
        <source>Check the database and its disk, then try again.</source>
        <translation>请检查数据库及其磁盘，然后重试。</translation>
    </message>
    <message>
        <source>Run %1 was begun on another database, so nobody can tell here whether it was saved.</source>
        <translation>批次 %1 是在另一个数据库上开始的，在此无法判断它是否已保存。</translation>
    </message>
    <message>
        <source>Point the setting &quot;target&quot; at that database again.</source>
        <translation>请将设置项“target”改回那个数据库。</translation>
    </message>
    <message>
        <source>The picture store&apos;s marker file is missing, so this folder may not be the store.</source>
        <translation>找不到影像库的标记文件，此文件夹可能不是影像库。</translation>
    </message>
    <message>
        <source>Mount the store&apos;s disk or share, then try again.</source>
        <translation>请挂载影像库所在的磁盘或共享目录，然后重试。</translation>
    </message>
    <message>
        <source>The packet is still arriving.</source>
        <translation>数据包仍在传输中。</translation>
    </message>
    <message>
        <source>Try again when the transfer has finished.</source>
        <translation>请等传输结束后重试。</translation>
    </message>
    <message>
        <source>The packet waits for the sender&apos;s earlier packet %1.</source>
        <translation>此数据包须等待同一发送方更早的数据包 %1。</translation>
    </message>
    <message>
        <source>Import that one first, or set it aside.</source>
        <translation>请先导入那个数据包，或将其搁置。</translation>
    </message>
    <message>
        <source>No packet has come from %2 for %1, which was a working day.</source>
        <translation>%1 是工作日，但未收到 %2 当天的数据包。</translation>
    </message>
    <message>
        <source>Ask the sender for it. If the day was a holiday, import this year&apos;s holiday calendar.</source>
        <translation>请向发送方索取。如果当天是节假日，请导入本年度的节假日表。</translation>
    </message>
    <message>
        <source>The alert mail could not be sent: %1.</source>
        <translation>告警邮件未能发出：%1。</translation>
    </message>
    <message>
        <source>Check the mail settings and the mail server.</source>
        <translation>请检查邮件设置和邮件服务器。</translation>
    </message>
    <message>
        <source>This run&apos;s midfiles have been cleared away.</source>
        <translation>此批次的中间文件已被清理。</translation>
    </message>
    <message>
        <source>Try the packet again to see its lines.</source>
        <translation>请重试该数据包，即可查看其中各行。</translation>
    </message>
    <message>
        <source>Something unforeseen happened: %1.</source>
        <translation>发生意外错误：%1。</translation>
    </message>
    <message>
        <source>Try again, and report this message if it stays.</source>
        <translation>请重试；如果问题依旧，请上报此消息。</translation>
    </message>
    <message>
        <source>The archive lacks its end or one of its volumes.</source>
        <translation>压缩包缺少结尾或某个分卷。</translation>
    </message>
    <message>
        <source>Ask the sender to send it again.</source>
        <translation>请发送方重新发送。</translation>
    </message>
    <message>
        <source>The archive is damaged (%1).</source>
        <translation>压缩包已损坏（%1）。</translation>
    </message>
    <message>
        <source>Ask the sender to pack and send it again.</source>
        <translation>请发送方重新打包并发送。</translation>
    </message>
    <message>
        <source>The archive is packed in a way that cannot be read (%1).</source>
        <translation>无法读取以这种方式打包的压缩包（%1）。</translation>
    </message>
    <message>
        <source>Ask the sender for an ordinary zip, RAR, 7z or tar file without a password.</source>
        <translation>请发送方提供不带密码的普通 zip、RAR、7z 或 tar 文件。</translation>
    </message>
    <message>
        <source>The packet has more than %1 members.</source>
        <translation>数据包内的文件超过 %1 个。</translation>
    </message>
    <message>
        <source>Ask the sender to split it, or raise the setting &quot;limits.members&quot;.</source>
        <translation>请发送方拆分数据包，或调高设置项“limits.members”。</translation>
    </message>
    <message>
        <source>The packet unpacks to more than %1.</source>
        <translation>数据包解压后超过 %1。</translation>
    </message>
    <message>
        <source>Ask the sender to split it, or raise the setting &quot;limits.unpacked_mb&quot;.</source>
        <translation>请发送方拆分数据包，或调高设置项“limits.unpacked_mb”。</translation>
    </message>
    <message>
        <source>This member is a link or a special file.</source>
        <translation>包内此项是链接或特殊文件。</translation>
    </message>
    <message>
        <source>Ask the sender to pack the file itself.</source>
        <translation>请发送方打包文件本身。</translation>
    </message>
    <message>
        <source>This member&apos;s path is absolute, leads upwards or is no valid file name.</source>
        <translation>包内此文件的路径是绝对路径、指向上级目录，或不是有效的文件名。</translation>
    </message>
    <message>
        <source>Ask the sender to pack the files from inside their folder.</source>
        <translation>请发送方进入文件所在的文件夹后再打包。</translation>
    </message>
    <message>
        <source>This member&apos;s name is not valid %1.</source>
        <translation>包内此文件的名称不是有效的 %1 编码。</translation>
    </message>
    <message>
        <source>Set &quot;encoding&quot; or &quot;name_encoding&quot; to what the sender uses, for example GB18030.</source>
        <translation>请将“encoding”或“name_encoding”设为发送方所用的编码，例如 GB18030。</translation>
    </message>
    <message>
        <source>The packet holds this name twice.</source>
        <translation>此名称在数据包中出现了两次。</translation>
    </message>
    <message>
        <source>Ask the sender to pack each file once.</source>
        <translation>请发送方每个文件只打包一次。</translation>
    </message>
    <message>
        <source>Nothing accounts for this member: no mapping reads it, and it is no scan in a dossier&apos;s folder.</source>
        <translation>包内此文件用途不明：没有映射读取它，它也不是案卷文件夹中的扫描件。</translation>
    </message>
    <message>
        <source>Ask the sender to leave it out, or add a mapping for it.</source>
        <translation>请发送方去掉此文件，或为它添加映射。</translation>
    </message>
    <message>
        <source>Ask the sender to build the packet again.</source>
        <translation>请发送方重新生成数据包。</translation>
    </message>
    <message>
        <source>The member %1 and the packet&apos;s manifest do not agree.</source>
        <translation>包内文件 %1 与数据包的校验清单不符。</translation>
    </message>
    <message>
        <source>The same day&apos;s packet %1 was imported, so this one was moved to %2.</source>
        <translation>同一天的数据包 %1 已导入，因此本数据包已移至 %2。</translation>
    </message>
    <message>
        <source>Make sure that the later packet holds all its records.</source>
        <translation>请确认后来的数据包含有本数据包的全部记录。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds bytes that are not valid %2.</source>
        <translation>“%1”含有不符合 %2 编码的字节。</translation>
    </message>
    <message>
        <source>Set &quot;encoding&quot; to what the sender uses, for example GB18030 or UTF-8.</source>
        <translation>请将“encoding”设为发送方所用的编码，例如 GB18030 或 UTF-8。</translation>
    </message>
    <message>
        <source>This line is longer than %1.</source>
        <translation>此行长度超过 %1。</translation>
    </message>
    <message>
        <source>Look for an unclosed quote or missing line ends, or raise the setting &quot;limits.line_kb&quot;.</source>
        <translation>请检查是否有未闭合的引号或缺少换行符，或调高设置项“limits.line_kb”。</translation>
    </message>
    <message>
        <source>A quote is not closed, or text follows the closing quote: %1</source>
        <translation>引号未闭合，或闭合引号之后还有文字：%1</translation>
    </message>
    <message>
        <source>Put the whole value in quotes, and double each quote inside it.</source>
        <translation>请将整个值放在引号内，值中的每个引号写两次。</translation>
    </message>
    <message>
        <source>The line has %2 fields where %3 are expected: %1</source>
        <translation>此行有 %2 个字段，应为 %3 个：%1</translation>
    </message>
    <message>
        <source>Put a value that holds the separator in quotes, and check that the separator is &quot;%4&quot;.</source>
        <translation>请给含有分隔符的值加上引号，并确认分隔符是“%4”。</translation>
    </message>
    <message>
        <source>The header has the column &quot;%1&quot; twice, or the mapping does not know it.</source>
        <translation>表头中的列“%1”重复，或映射中没有此列。</translation>
    </message>
    <message>
        <source>Remove the column, or add it to the mapping&apos;s fields.</source>
        <translation>请删除此列，或将它加入映射的字段。</translation>
    </message>
    <message>
        <source>The header lacks the column &quot;%1&quot;.</source>
        <translation>表头缺少列“%1”。</translation>
    </message>
    <message>
        <source>Ask the sender to add it, or remove it from the mapping&apos;s fields.</source>
        <translation>请发送方补上此列，或将它从映射的字段中删除。</translation>
    </message>
    <message>
        <source>The file should begin with a header that names its columns, but begins: %1</source>
        <translation>文件应以列出列名的表头开始，实际开头却是：%1</translation>
    </message>
    <message>
        <source>Add the header, or check the mapping&apos;s &quot;header&quot; and &quot;separator&quot;.</source>
        <translation>请补上表头，或检查映射的“header”和“separator”。</translation>
    </message>
    <message>
        <source>A database error stands in place of data: %1</source>
        <translation>本应是数据的位置出现了数据库报错：%1</translation>
    </message>
    <message>
        <source>Ask the sender to mend the export and run it again.</source>
        <translation>请发送方修复导出程序后重新导出。</translation>
    </message>
    <message>
        <source>The sender counted %1 rows, but the file holds %2.</source>
        <translation>发送方统计为 %1 行，但文件中有 %2 行。</translation>
    </message>
    <message>
        <source>Ask the sender to export it again.</source>
        <translation>请发送方重新导出。</translation>
    </message>
    <message>
        <source>The value is missing.</source>
        <translation>此值为空。</translation>
    </message>
    <message>
        <source>Fill it in.</source>
        <translation>请补填。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too long for %2.</source>
        <translation>“%1”太长，超出 %2 的长度。</translation>
    </message>
    <message>
        <source>Shorten it, or have the column widened.</source>
        <translation>请缩短此值，或请管理员加宽此列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a NUL character.</source>
        <translation>“%1”含有 NUL 字符。</translation>
    </message>
    <message>
        <source>Remove it. If the file is UTF-16, save it with a byte order mark.</source>
        <translation>请删除该字符。如果文件是 UTF-16 编码，请带字节顺序标记（BOM）保存。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>Write it in digits, like 1234.50.</source>
        <translation>请用阿拉伯数字书写，如 1234.50。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more decimals than %2 keeps.</source>
        <translation>“%1”的小数位数超出 %2 的范围。</translation>
    </message>
    <message>
        <source>Correct it, or add ROUND to the column&apos;s rule.</source>
        <translation>请更正，或在此列的规则中加上 ROUND。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more digits than %2 keeps.</source>
        <translation>“%1”的位数超出 %2 的范围。</translation>
    </message>
    <message>
        <source>Correct it, or have the column widened.</source>
        <translation>请更正，或请管理员加宽此列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a number that lost digits when it was exported.</source>
        <translation>数字“%1”在导出时丢失了位数。</translation>
    </message>
    <message>
        <source>Ask the sender to export this column as text.</source>
        <translation>请发送方将此列按文本导出。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date, or not in the expected form.</source>
        <translation>“%1”不是日期，或格式不符。</translation>
    </message>
    <message>
        <source>Write a real date, like 2014-06-09 or as the rule&apos;s mask says.</source>
        <translation>请填写真实存在的日期，格式如 2014-06-09，或与规则中的日期格式一致。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say which part is the year, the month and the day.</source>
        <translation>无法分辨“%1”中的年、月、日。</translation>
    </message>
    <message>
        <source>Write it like 2014-06-09, or give the column a rule with a mask, like TO_DATE(field, &apos;DD/MM/YYYY&apos;).</source>
        <translation>请写成 2014-06-09 的形式，或为此列设置带日期格式的规则，如 TO_DATE(field, &apos;DD/MM/YYYY&apos;)。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a time of day, which a date column would drop.</source>
        <translation>“%1”带有时分秒，存入日期列会丢失。</translation>
    </message>
    <message>
        <source>Remove the time, or add TRUNC to the column&apos;s rule.</source>
        <translation>请去掉时间，或在此列的规则中加上 TRUNC。</translation>
    </message>
    <message>
        <source>The rule divides %1 by zero.</source>
        <translation>规则计算时出现 %1 除以零。</translation>
    </message>
    <message>
        <source>Correct the row, or guard the divisor with NULLIF.</source>
        <translation>请更正此行，或用 NULLIF 处理除数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the code list %2.</source>
        <translation>“%1”不在代码表 %2 中。</translation>
    </message>
    <message>
        <source>Correct it, or add it to the list.</source>
        <translation>请更正，或将它加入代码表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not have the form %2.</source>
        <translation>“%1”不符合格式 %2。</translation>
    </message>
    <message>
        <source>Correct it.</source>
        <translation>请更正。</translation>
    </message>
    <message>
        <source>The length of &quot;%1&quot; is outside %2.</source>
        <translation>“%1”的长度不在 %2 范围内。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside %2.</source>
        <translation>“%1”不在 %2 范围内。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no valid resident ID number.</source>
        <translation>“%1”不是有效的居民身份证号码。</translation>
    </message>
    <message>
        <source>Compare it with the scanned card.</source>
        <translation>请与身份证扫描件核对。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in %2, neither in this packet nor in the archive.</source>
        <translation>在本数据包和档案库的 %2 中都找不到“%1”。</translation>
    </message>
    <message>
        <source>Correct it, or import the record that it refers to first.</source>
        <translation>请更正，或先导入它所引用的记录。</translation>
    </message>
    <message>
        <source>The row (%1) breaks the rule %2.</source>
        <translation>此行（%1）不满足规则 %2。</translation>
    </message>
    <message>
        <source>Correct the row.</source>
        <translation>请更正此行。</translation>
    </message>
    <message>
        <source>Remove or correct one of the two rows.</source>
        <translation>请删除或更正其中一行。</translation>
    </message>
    <message>
        <source>No row of %2 matches &quot;%1&quot;.</source>
        <translation>%2 中没有与“%1”匹配的行。</translation>
    </message>
    <message>
        <source>Ask the sender for the missing row, or correct the value.</source>
        <translation>请向发送方索取缺少的行，或更正此值。</translation>
    </message>
    <message>
        <source>The mapping names no table for &quot;%1&quot;.</source>
        <translation>映射没有为“%1”指定目标表。</translation>
    </message>
    <message>
        <source>Correct it, or add it to the mapping&apos;s route.</source>
        <translation>请更正，或将它加入映射的分表规则（route）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; replaces &quot;%2&quot; in the archived row %3.</source>
        <translation>已归档的行 %3 中，“%2”被替换为“%1”。</translation>
    </message>
    <message>
        <source>The old value is kept, and undoing the run brings it back.</source>
        <translation>旧值已保留，撤销此批次即可恢复。</translation>
    </message>
    <message>
        <source>The archived row %1 comes from the later packet %2.</source>
        <translation>已归档的行 %1 来自更晚的数据包 %2。</translation>
    </message>
    <message>
        <source>Undo run %3 first, or send the correction in a packet that is later still.</source>
        <translation>请先撤销批次 %3，或用日期更晚的数据包发送更正。</translation>
    </message>
    <message>
        <source>The database rejects the row %1: %2.</source>
        <translation>数据库拒绝了行 %1：%2。</translation>
    </message>
    <message>
        <source>Correct the row, or ask the database&apos;s administrator.</source>
        <translation>请更正此行，或联系数据库管理员。</translation>
    </message>
    <message>
        <source>This file is no JPEG picture.</source>
        <translation>此文件不是 JPEG 图像。</translation>
    </message>
    <message>
        <source>Scan the page again, and save it as JPEG.</source>
        <translation>请重新扫描此页，并保存为 JPEG。</translation>
    </message>
    <message>
        <source>This picture is cut short.</source>
        <translation>此图像不完整。</translation>
    </message>
    <message>
        <source>Ask the sender for the whole file, or scan the page again.</source>
        <translation>请向发送方索取完整的文件，或重新扫描此页。</translation>
    </message>
    <message>
        <source>The scan %1 is listed, but is not in the packet.</source>
        <translation>扫描明细中列有扫描件 %1，但数据包中没有。</translation>
    </message>
    <message>
        <source>Add the file, or correct the list.</source>
        <translation>请补上此文件，或更正扫描明细。</translation>
    </message>
    <message>
        <source>This scan is in the packet, but not in its list of pages.</source>
        <translation>此扫描件在数据包中，但未列入扫描明细。</translation>
    </message>
    <message>
        <source>Add it to the list, or leave the file out.</source>
        <translation>请将它加入扫描明细，或去掉此文件。</translation>
    </message>
    <message>
        <source>The scan %1 is listed already, at line %2.</source>
        <translation>扫描件 %1 已在第 %2 行列出。</translation>
    </message>
    <message>
        <source>Give each page its own file.</source>
        <translation>每一页请使用单独的文件。</translation>
    </message>
    <message>
        <source>The scan (SHA-256 %1) is not the one archived for page %3 (SHA-256 %2).</source>
        <translation>此扫描件（SHA-256 %1）与页 %3 已归档的扫描件（SHA-256 %2）不同。</translation>
    </message>
    <message>
        <source>The summary gives %1 pages for %2, but the list of pages has %3.</source>
        <translation>扫描汇总中 %2 为 %1 页，但扫描明细中有 %3 页。</translation>
    </message>
    <message>
        <source>Correct the summary or the list.</source>
        <translation>请更正扫描汇总或扫描明细。</translation>
    </message>
    <message>
        <source>The summary has no row for the pages of %1.</source>
        <translation>扫描汇总中没有与 %1 各页对应的行。</translation>
    </message>
    <message>
        <source>The page has &quot;%1&quot; where its summary row has &quot;%2&quot;.</source>
        <translation>此页的值是“%1”，而对应的汇总行是“%2”。</translation>
    </message>
    <message>
        <source>The archive number %1 is neither in this packet nor in the archive.</source>
        <translation>归档号 %1 既不在本数据包中，也不在档案库中。</translation>
    </message>
    <message>
        <source>Correct it, or send the dossier&apos;s record with its scans.</source>
        <translation>请更正，或将案卷的业务记录与扫描件一同发送。</translation>
    </message>
    <message>
        <source>The later run %2 (%3) relies on the row %1.</source>
        <translation>之后的批次 %2（%3）依赖于行 %1。</translation>
    </message>
    <message>
        <source>Undo that run first.</source>
        <translation>请先撤销那个批次。</translation>
    </message>
    <message>
        <source>The row %1 was changed or deleted after the import.</source>
        <translation>行 %1 在导入后被修改或删除过。</translation>
    </message>
    <message>
        <source>Put back the imported values first.</source>
        <translation>请先恢复为导入时的值。</translation>
    </message>
    <message>
        <source>Rows that no import brought refer to %1, which would go.</source>
        <translation>%1 将被删除，但有并非通过导入产生的行引用了它。</translation>
    </message>
    <message>
        <source>Remove those rows first.</source>
        <translation>请先删除那些行。</translation>
    </message>
    <message>
        <source>The run&apos;s record is missing or was altered.</source>
        <translation>此批次的记录文件丢失或被改动过。</translation>
    </message>
    <message>
        <source>Restore it from a backup of the picture store.</source>
        <translation>请从影像库的备份中恢复。</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>此批次已取消。</translation>
    </message>
    <message>
        <source>Nothing was changed; start it again when you are ready.</source>
        <translation>未做任何更改，可随时重新开始。</translation>
    </message>
    <message>
        <source>This database needs %1, which is missing.</source>
        <translation>此数据库需要 %1，但未找到。</translation>
    </message>
    <message>
        <source>Install it as docs/oracle.md describes.</source>
        <translation>请按 docs/oracle.md 的说明安装。</translation>
    </message>
    <message>
        <source>The database cannot be opened: %1.</source>
        <translation>无法打开数据库：%1。</translation>
    </message>
    <message>
        <source>Check its URL and the password.</source>
        <translation>请检查数据库地址和密码。</translation>
    </message>
    <message>
        <source>The database refuses a statement: %1.</source>
        <translation>数据库拒绝执行语句：%1。</translation>
    </message>
    <message>
        <source>Run &quot;arcferry-cli doctor&quot;, and ask the database&apos;s administrator.</source>
        <translation>请运行“arcferry-cli doctor”，并联系数据库管理员。</translation>
    </message>
    <message>
        <source>The table %1 is %2, so a failure could leave it half written.</source>
        <translation>表 %1 是 %2 类型，出错时可能只写入一半。</translation>
    </message>
    <message>
        <source>Make it an ordinary table with transactions, such as InnoDB in MySQL.</source>
        <translation>请改为支持事务的普通表，如 MySQL 的 InnoDB。</translation>
    </message>
    <message>
        <source>The target has this column as %1, which cannot be widened to hold %2.</source>
        <translation>目标库中此列为 %1，无法加宽到容纳 %2。</translation>
    </message>
    <message>
        <source>Change the column by hand, or give the table a mapping.</source>
        <translation>请手工修改此列，或为该表配置映射。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no value of the type %2.</source>
        <translation>“%1”不是 %2 类型的值。</translation>
    </message>
    <message>
        <source>Correct the value, or convert it with a rule.</source>
        <translation>请更正此值，或用规则转换。</translation>
    </message>
    <message>
        <source>%1 of its %2 rows would be deleted, and %3.</source>
        <translation>共 %2 行，其中 %1 行将被删除，而且%3。</translation>
    </message>
    <message>
        <source>If the source is right, confirm it: --confirm-deletes.</source>
        <translation>如果源库无误，请确认删除：--confirm-deletes。</translation>
    </message>
    <message>
        <source>Run sync with --full to bring the target back in step.</source>
        <translation>请带 --full 运行同步，使目标库恢复一致。</translation>
    </message>
    <message>
        <source>Not carried over: %1.</source>
        <translation>未迁移：%1。</translation>
    </message>
    <message>
        <source>Make it in the target by hand, if it is needed there.</source>
        <translation>如果目标库需要，请手工创建。</translation>
    </message>
    <message>
        <source>An .xls workbook needs ssconvert or LibreOffice, and neither is installed.</source>
        <translation>读取 .xls 工作簿需要 ssconvert 或 LibreOffice，但两者都未安装。</translation>
    </message>
    <message>
        <source>Save it as .xlsx, or install the package gnumeric.</source>
        <translation>请将其另存为 .xlsx，或安装 gnumeric 软件包。</translation>
    </message>
    <message>
        <source>Whatever its name says, this file is %1, which cannot be loaded.</source>
        <translation>无论文件名如何，此文件实际是 %1，无法装载。</translation>
    </message>
    <message>
        <source>Open it in a spreadsheet program, and save it as .xlsx or CSV.</source>
        <translation>请用电子表格程序打开，并另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>The workbook is damaged (%1).</source>
        <translation>工作簿已损坏（%1）。</translation>
    </message>
    <message>
        <source>Copy it again, or open it in a spreadsheet program and save it anew.</source>
        <translation>请重新复制，或用电子表格程序打开后重新保存。</translation>
    </message>
    <message>
        <source>The workbook has a password.</source>
        <translation>工作簿设有密码。</translation>
    </message>
    <message>
        <source>Save a copy without one.</source>
        <translation>请另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>The part %1 unpacks to more than %2, which is too much for this workbook.</source>
        <translation>部件 %1 解压后超过 %2，对此工作簿而言过大。</translation>
    </message>
    <message>
        <source>Save the sheet as CSV.</source>
        <translation>请将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>The workbook has no sheet &quot;%1&quot;. Its sheets are: %2.</source>
        <translation>工作簿中没有工作表“%1”。现有工作表：%2。</translation>
    </message>
    <message>
        <source>Name one of them with --sheet.</source>
        <translation>请用 --sheet 指定其中之一。</translation>
    </message>
    <message>
        <source>Several sheets hold data: %1.</source>
        <translation>多个工作表含有数据：%1。</translation>
    </message>
    <message>
        <source>There is no header, and there are no rows.</source>
        <translation>既没有表头，也没有数据行。</translation>
    </message>
    <message>
        <source>Check the file. A hidden sheet is read only if --sheet names it.</source>
        <translation>请检查文件。隐藏的工作表只有用 --sheet 指定才会读取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not text in the encoding %2.</source>
        <translation>“%1”不是 %2 编码的文本。</translation>
    </message>
    <message>
        <source>Name the file&apos;s encoding with --encoding. Excel on Chinese Windows saves CSV as GB18030.</source>
        <translation>请用 --encoding 指定文件的编码。中文 Windows 上的 Excel 以 GB18030 保存 CSV。</translation>
    </message>
    <message>
        <source>Both &quot;%1&quot; and &quot;%2&quot; could be the separator.</source>
        <translation>“%1”和“%2”都可能是分隔符。</translation>
    </message>
    <message>
        <source>Name it with --separator.</source>
        <translation>请用 --separator 指定。</translation>
    </message>
    <message>
        <source>It is not clear whether this row is the header: %1</source>
        <translation>无法确定此行是否为表头：%1</translation>
    </message>
    <message>
        <source>Give the header&apos;s row number with --header-row, or 0 if there is no header.</source>
        <translation>请用 --header-row 指定表头的行号；没有表头则指定 0。</translation>
    </message>
    <message>
        <source>It is not clear which sign marks the decimals in &quot;%1&quot;.</source>
        <translation>无法确定“%1”中哪个符号是小数点。</translation>
    </message>
    <message>
        <source>Say which with --decimal-comma or --decimal-point.</source>
        <translation>请用 --decimal-comma 或 --decimal-point 指明。</translation>
    </message>
    <message>
        <source>Give the order with --date-format, for example DD/MM/YYYY or MM/DD/YYYY.</source>
        <translation>请用 --date-format 指定顺序，例如 DD/MM/YYYY 或 MM/DD/YYYY。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands in a column that has no heading.</source>
        <translation>“%1”所在的列没有列标题。</translation>
    </message>
    <message>
        <source>Give the column a heading, or clear the cell.</source>
        <translation>请为该列加上标题，或清空此单元格。</translation>
    </message>
    <message>
        <source>The cell holds the error %1.</source>
        <translation>单元格含有错误值 %1。</translation>
    </message>
    <message>
        <source>Correct its formula, or clear the cell.</source>
        <translation>请更正其公式，或清空此单元格。</translation>
    </message>
    <message>
        <source>The formula %1 was saved without its result.</source>
        <translation>公式 %1 保存时没有计算结果。</translation>
    </message>
    <message>
        <source>Open the workbook in a spreadsheet program, recalculate it and save it.</source>
        <translation>请用电子表格程序打开工作簿，重新计算后保存。</translation>
    </message>
    <message>
        <source>The cell holds %1 as a number, of which a spreadsheet keeps only 15 digits.</source>
        <translation>单元格以数字形式保存了 %1，而电子表格只保留 15 位数字。</translation>
    </message>
    <message>
        <source>Format the column as text, and enter the value again from its source.</source>
        <translation>请将该列设为文本格式，并按原始资料重新录入。</translation>
    </message>
    <message>
        <source>The cells %1 are merged, so only the first of their rows gets the value.</source>
        <translation>单元格 %1 已合并，因此只有其中第一行得到该值。</translation>
    </message>
    <message>
        <source>If it belongs to every row, unmerge the cells and fill it in.</source>
        <translation>如果该值属于每一行，请取消合并并逐行填写。</translation>
    </message>
    <message>
        <source>Two rows of the source have the key %1.</source>
        <translation>源表中有两行的键都是 %1。</translation>
    </message>
    <message>
        <source>Correct one of them, or give the table another key with a mapping.</source>
        <translation>请更正其中一行，或用映射为该表指定别的键。</translation>
    </message>
    <message>
        <source>The target lacks the row %1.</source>
        <translation>目标库缺少行 %1。</translation>
    </message>
    <message>
        <source>The row %1 has other values in the target.</source>
        <translation>行 %1 在目标库中的值不同。</translation>
    </message>
    <message>
        <source>The row %1 is in the target only.</source>
        <translation>行 %1 只存在于目标库。</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; has no column of its own in %2.</source>
        <translation>表头“%1”在 %2 中没有对应的列。</translation>
    </message>
    <message>
        <source>Name its column with --column HEADING=COLUMN, or leave it out with --ignore-other-columns.</source>
        <translation>请用 --column 表头=列名 指定对应的列，或用 --ignore-other-columns 略过。</translation>
    </message>
    <message>
        <source>%2 needs the column &quot;%1&quot;, and the file has no such heading.</source>
        <translation>%2 需要列“%1”，但文件中没有这个表头。</translation>
    </message>
    <message>
        <source>Add the column to the file, or name its heading with --column HEADING=COLUMN.</source>
        <translation>请在文件中补上此列，或用 --column 表头=列名 指定。</translation>
    </message>
    <message>
        <source>The file was changed while it was read.</source>
        <translation>文件在读取期间被修改。</translation>
    </message>
    <message>
        <source>Close it in the other program, and try again.</source>
        <translation>请在其他程序中关闭该文件后重试。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; has come before, at line %2 of %3.</source>
        <translation>主键“%1”重复，已见于 %3 第 %2 行。</translation>
    </message>
    <message>
        <source>The file has &quot;%1&quot; where the archived row %3 has &quot;%2&quot;.</source>
        <translation>文件中的值是“%1”，而已归档的行 %3 中是“%2”。</translation>
    </message>
    <message>
        <source>If this is a correction, import it with --supersede.</source>
        <translation>如果这是更正，请使用“更正导入”（--supersede）。</translation>
    </message>
    <message>
        <source>This row begins with &quot;%1&quot;, but counts as a record like the others.</source>
        <translation>此行以“%1”开头，但与其他行一样按一条记录处理。</translation>
    </message>
    <message>
        <source>If it only adds up other rows, load the file without it.</source>
        <translation>如果它只是其他行的汇总，请删去此行后再装载。</translation>
    </message>
    <message>
        <source>The schemas differ: %1.</source>
        <translation>两边的表结构不同：%1。</translation>
    </message>
    <message>
        <source>A sync adds and widens; it never drops anything.</source>
        <translation>同步只会添加和加宽，从不删除表或列。</translation>
    </message>
    <message>
        <source>The transfer failed: %1.</source>
        <translation>传输失败：%1。</translation>
    </message>
    <message>
        <source>It is tried again. If it goes on failing, check the network and the server.</source>
        <translation>系统会重试。如果一直失败，请检查网络和服务器。</translation>
    </message>
    <message>
        <source>The server cannot be trusted, or does not let us in: %1.</source>
        <translation>服务器不可信，或拒绝登录：%1。</translation>
    </message>
    <message>
        <source>Check the URL, its known_hosts or ca_file, and the key or password.</source>
        <translation>请检查 URL、其中的 known_hosts 或 ca_file，以及密钥或密码。</translation>
    </message>
    <message>
        <source>The packet is gone from the outbox, and no receipt has come.</source>
        <translation>数据包已不在发送目录中，也未收到回执。</translation>
    </message>
    <message>
        <source>Send again. That withdraws this packet and all later ones, and sends their rows anew.</source>
        <translation>请重新发送。该数据包及其后的数据包将随之撤回，其中的记录会重新发出。</translation>
    </message>
    <message>
        <source>No receipt has come since %1.</source>
        <translation>自 %1 起一直未收到回执。</translation>
    </message>
    <message>
        <source>Ask the receiver whether it imports.</source>
        <translation>请向接收方确认是否在正常导入。</translation>
    </message>
    <message>
        <source>The row %1 was sent earlier, and is no longer in the source.</source>
        <translation>记录 %1 此前已发送，现已不在源数据中。</translation>
    </message>
    <message>
        <source>The old form of a packet cannot carry the value &quot;%1&quot;.</source>
        <translation>旧格式的数据包无法承载值“%1”。</translation>
    </message>
    <message>
        <source>It has no commas, quotes, line ends or empty text. Change the value, in the source or in the query.</source>
        <translation>旧格式不能含逗号、引号、换行或空文本。请在源数据或查询中修改该值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name or the path of a scan.</source>
        <translation>“%1”不能作为扫描件的名称或路径。</translation>
    </message>
    <message>
        <source>Correct the row. A scan&apos;s name ends in .jpg, and no part of its path is &quot;..&quot;.</source>
        <translation>请改正该行。扫描件名称应以 .jpg 结尾，路径中不能有“..”。</translation>
    </message>
    <message>
        <source>This row&apos;s scan is not at %1.</source>
        <translation>该行的扫描件不在 %1。</translation>
    </message>
    <message>
        <source>Put the file there, or correct the row or the path pattern.</source>
        <translation>请把文件放到该处，或改正该行或路径模板。</translation>
    </message>
    <message>
        <source>The sender&apos;s packet number %1 must go in first; the last one here is number %2.</source>
        <translation>必须先导入发送方的第 %1 号数据包；本站最后导入的是第 %2 号。</translation>
    </message>
    <message>
        <source>Another packet of this sender had the number %1; the last one here is number %2.</source>
        <translation>该发送方的另一个数据包已使用第 %1 号；本站最后导入的是第 %2 号。</translation>
    </message>
    <message>
        <source>The sender&apos;s site was restored or made anew. Its next packet will have a free number.</source>
        <translation>发送方的站点曾被恢复或重建。它的下一个数据包会使用未用过的序号。</translation>
    </message>
    <message>
        <source>The sender has withdrawn this packet, and sent its rows again in %1.</source>
        <translation>发送方已撤回该数据包，其中的记录已在 %1 中重新发送。</translation>
    </message>
    <message>
        <source>Nothing needs doing.</source>
        <translation>无需处理。</translation>
    </message>
    <message>
        <source>The amounts add up to %1, but %2 was declared.</source>
        <translation>金额合计为 %1，但声明的是 %2。</translation>
    </message>
    <message>
        <source>Find the rows that were changed or lost; the other faults name them.</source>
        <translation>请查找被修改或丢失的记录；其他问题中已列出。</translation>
    </message>
    <message>
        <source>The row %1, which run %2 brought, is no longer in the table.</source>
        <translation>批次 %2 导入的记录 %1 已不在表中。</translation>
    </message>
    <message>
        <source>Find out who deleted it. The kept packet has its values.</source>
        <translation>请查明是谁删除的。留存的数据包中有其原值。</translation>
    </message>
    <message>
        <source>The row %1 no longer has the values that run %2 gave it.</source>
        <translation>记录 %1 的值与批次 %2 写入的不再一致。</translation>
    </message>
    <message>
        <source>Find out who changed it. The kept packet has its values.</source>
        <translation>请查明是谁修改的。留存的数据包中有其原值。</translation>
    </message>
    <message>
        <source>The row %1 is in the table more than once.</source>
        <translation>记录 %1 在表中出现不止一次。</translation>
    </message>
    <message>
        <source>Find out who added it, and give the table a unique key.</source>
        <translation>请查明是谁添加的，并为该表建立唯一键。</translation>
    </message>
    <message>
        <source>The row %3 has &quot;%1&quot;, but its packet has &quot;%2&quot;.</source>
        <translation>记录 %3 的值为“%1”，而数据包中为“%2”。</translation>
    </message>
    <message>
        <source>Find out who changed it, and put the packet&apos;s value back.</source>
        <translation>请查明是谁修改的，并改回数据包中的值。</translation>
    </message>
    <message>
        <source>%1 rows are there, of the %2 that run %3 brought.</source>
        <translation>批次 %3 导入了 %2 行，现存 %1 行。</translation>
    </message>
    <message>
        <source>The summary of %1 counts %2 pages, but %3 are listed.</source>
        <translation>%1 的汇总为 %2 页，明细却有 %3 页。</translation>
    </message>
    <message>
        <source>The dossier %1 has pages, but no record.</source>
        <translation>案卷 %1 有扫描件，却没有业务记录。</translation>
    </message>
    <message>
        <source>This scan of run %1 is missing.</source>
        <translation>批次 %1 的这份扫描件已丢失。</translation>
    </message>
    <message>
        <source>Restore it from the kept packet: verify --restore.</source>
        <translation>请从留存的数据包恢复：verify --restore。</translation>
    </message>
    <message>
        <source>This scan no longer has the bytes that run %1 stored.</source>
        <translation>这份扫描件的内容与批次 %1 存入时不同。</translation>
    </message>
    <message>
        <source>This scan is as it was sent, but cannot be decoded: %1.</source>
        <translation>这份扫描件与发送时一致，但无法解码：%1。</translation>
    </message>
    <message>
        <source>Have the paper scanned again.</source>
        <translation>请重新扫描该材料。</translation>
    </message>
    <message>
        <source>No row points at this scan of run %1.</source>
        <translation>没有任何记录指向批次 %1 的这份扫描件。</translation>
    </message>
    <message>
        <source>No run has stored this.</source>
        <translation>此文件不是任何批次存入的。</translation>
    </message>
    <message>
        <source>Find out who put it there, and move it out of the store.</source>
        <translation>请查明是谁放入的，并将其移出影像库。</translation>
    </message>
    <message>
        <source>This scan was lost or damaged, and has been restored from %1.</source>
        <translation>这份扫描件曾丢失或损坏，已从 %1 恢复。</translation>
    </message>
    <message>
        <source>Check the disk. A damaged copy is kept in the folder for undone runs.</source>
        <translation>请检查磁盘。损坏的文件保存在已撤销批次的文件夹中。</translation>
    </message>
    <message>
        <source>The packet of run %1 is not kept at this site.</source>
        <translation>本站点未留存批次 %1 的数据包。</translation>
    </message>
    <message>
        <source>Audit that run at the site that imported it, or put the packet back.</source>
        <translation>请到导入该批次的站点检测，或把数据包放回原处。</translation>
    </message>
    <message>
        <source>The kept packet is not the one that run %1 imported: %2</source>
        <translation>留存的数据包不是批次 %1 导入的那个：%2</translation>
    </message>
    <message>
        <source>Put the right packet back from a backup.</source>
        <translation>请从备份中取回正确的数据包。</translation>
    </message>
    <message>
        <source>Every user of the machine may change this.</source>
        <translation>本机的任何用户都可以修改此项。</translation>
    </message>
    <message>
        <source>Take that right away: chmod -R o-w.</source>
        <translation>请收回该权限：chmod -R o-w。</translation>
    </message>
    <message>
        <source>The cold store %1 is offline.</source>
        <translation>冷存储 %1 已离线。</translation>
    </message>
    <message>
        <source>Mount it, then try again.</source>
        <translation>请挂载后重试。</translation>
    </message>
    <message>
        <source>The copy does not read back as it was written.</source>
        <translation>副本读回的内容与写入的不一致。</translation>
    </message>
    <message>
        <source>Check that disk. The original stays where it is.</source>
        <translation>请检查该磁盘。原件保持不动。</translation>
    </message>
    <message>
        <source>Have a packet built again. In the archive, the other faults name the rows.</source>
        <translation>如是数据包，请重新生成；如是档案库，其他问题中已列出相关记录。</translation>
    </message>
    <message>
        <source>The receiver did not import the whole packet. Its reason: %1</source>
        <translation>接收方未能完整导入该数据包。原因：%1</translation>
    </message>
    <message>
        <source>Mend the source if the reason lies there, and send again. That withdraws this packet and all later ones.</source>
        <translation>如果原因在源数据，请先改正，然后重新发送。该数据包及其后的数据包将随之撤回。</translation>
    </message>
    <message>
        <source>Nothing is deleted from the archive. Tell the archivist if it was filed by mistake.</source>
        <translation>档案库中的内容不会被删除。如属误归档，请告知档案管理员。</translation>
    </message>
    <message>
        <source>If it was undone or set aside here, import it again. If it will never come, import with --accept-gap.</source>
        <translation>如果它在本站被撤销或搁置过，请重新导入。如果确定不会再来，请用 --accept-gap 导入。</translation>
    </message>
    <message>
        <source>Its sender counts this packet as archived, and will not send its rows again unasked.</source>
        <translation>发送方认为该数据包已归档，不会主动重发其中的记录。</translation>
    </message>
    <message>
        <source>Import the kept packet again, or have the sender send %1 again.</source>
        <translation>请重新导入留存的数据包，或请发送方重发 %1 的数据。</translation>
    </message>
    <message>
        <source>The table %1 has no key, so it would have to be written anew, and its triggers or foreign keys could then change other rows.</source>
        <translation>表 %1 没有键，只能整表重写，而它的触发器或外键可能因此改动其他行。</translation>
    </message>
    <message>
        <source>Give it a primary key.</source>
        <translation>请给它加上主键。</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>%1 is no known encoding.</source>
        <translation>无法识别编码 %1。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>解压</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>装载</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>收尾</translation>
    </message>
    <message>
        <source>This is not valid TOML in UTF-8 (%1).</source>
        <translation>这不是有效的 UTF-8 编码 TOML（%1）。</translation>
    </message>
    <message>
        <source>%1 is no setting here; these are: %2.</source>
        <translation>此处没有设置项 %1；可用的有：%2。</translation>
    </message>
    <message>
        <source>The line &quot;format = %1&quot; is missing.</source>
        <translation>缺少“format = %1”这一行。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 必须是带引号的文本。</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 必须是 true 或 false。</translation>
    </message>
    <message>
        <source>%1 must be a whole number, 0 or more.</source>
        <translation>%1 必须是不小于 0 的整数。</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 must be a list of texts in quotes.</source>
        <translation>%1 必须是由带引号的文本组成的列表。</translation>
    </message>
    <message>
        <source>%1 must be a table of settings.</source>
        <translation>%1 必须是由设置项组成的 TOML 表。</translation>
    </message>
    <message>
        <source>%1 must be a list of tables.</source>
        <translation>%1 必须是由 TOML 表组成的列表。</translation>
    </message>
    <message>
        <source>The target has no ledger. If it is the right database, run &quot;arcferry-cli init&quot;.</source>
        <translation>目标库中没有台账。如果确认数据库无误，请运行“arcferry-cli init”。</translation>
    </message>
    <message>
        <source>rows of another table refer to it</source>
        <translation>另一张表中有行引用了它</translation>
    </message>
    <message>
        <source>it changed %1 rows instead of one</source>
        <translation>应更改 1 行，实际更改了 %1 行</translation>
    </message>
    <message>
        <source>%1 set the packet %2 aside, in %3.</source>
        <translation>%1 搁置了数据包 %2，现存于 %3。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is left to the database.</source>
        <translation>%1 由数据库自行填写。</translation>
    </message>
    <message>
        <source>The field %1 goes to no column.</source>
        <translation>字段 %1 未对应任何列。</translation>
    </message>
    <message>
        <source>If the rows have scans, name the field with the archive number: dossier = &quot;...&quot;</source>
        <translation>如果这些行带有扫描件，请指定归档号所在的字段：dossier = &quot;...&quot;</translation>
    </message>
    <message>
        <source>The summary and the list of pages must both have a column with role = &quot;paper&quot;, or neither.</source>
        <translation>扫描汇总和扫描明细必须都有 role = &quot;paper&quot; 的列，或者都没有。</translation>
    </message>
    <message>
        <source>Arcferry needs attention: %1</source>
        <translation>Arcferry 有事项待处理：%1</translation>
    </message>
    <message>
        <source>the server, the sender or the recipient is missing</source>
        <translation>未设置服务器、发件人或收件人</translation>
    </message>
    <message>
        <source>%1 is a real site; invented records must not get into it.</source>
        <translation>%1 是正式站点，不能放入虚构的记录。</translation>
    </message>
    <message>
        <source>%1 is a site already, with another target or encoding. Change those in its arcferry.toml.</source>
        <translation>%1 已是站点，且目标库或编码不同。请在它的 arcferry.toml 中修改。</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 是文件，不是文件夹。</translation>
    </message>
    <message>
        <source>The table %1 is missing, and cannot be made while the column %2 has no type.</source>
        <translation>表 %1 不存在；列 %2 未指定类型，因此无法建表。</translation>
    </message>
    <message>
        <source>No column has key = true, so a row sent twice could not be recognised.</source>
        <translation>没有任何列设置 key = true，无法识别重复发送的行。</translation>
    </message>
    <message>
        <source>A job is running.</source>
        <translation>有任务正在运行。</translation>
    </message>
    <message>
        <source>Something needs your attention.</source>
        <translation>有事项需要您处理。</translation>
    </message>
    <message>
        <source>One packet is waiting.</source>
        <translation>有 1 个数据包待导入。</translation>
    </message>
    <message>
        <source>%1 packets are waiting.</source>
        <translation>有 %1 个数据包待导入。</translation>
    </message>
    <message>
        <source>Today&apos;s packets are archived.</source>
        <translation>今日的数据包已归档。</translation>
    </message>
    <message>
        <source>No packet has been imported today, and none is waiting.</source>
        <translation>今日尚未导入数据包，也没有待导入的数据包。</translation>
    </message>
    <message>
        <source>The database can be written and suits all mappings. It holds %1 imports.</source>
        <translation>数据库可写入，且与所有映射相符。其中已有 %1 次导入。</translation>
    </message>
    <message>
        <source>All folders can be written. The picture store has %1 free.</source>
        <translation>所有文件夹均可写入。影像库剩余空间 %1。</translation>
    </message>
    <message>
        <source>Arcferry test mail</source>
        <translation>Arcferry 测试邮件</translation>
    </message>
    <message>
        <source>Alerts from the site %1 will come like this.</source>
        <translation>站点 %1 的告警将以这种方式发送。</translation>
    </message>
    <message>
        <source>The server has taken a test mail.</source>
        <translation>服务器已接收测试邮件。</translation>
    </message>
    <message>
        <source>%1 is no import that could be undone: it does not exist, changed nothing, or is undone already.</source>
        <translation>%1 不是可撤销的导入批次：它不存在、未做任何更改，或已被撤销。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待导入</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂扣</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>已被更正</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>it is no zip, RAR, 7z or tar file</source>
        <translation>不是 zip、RAR、7z 或 tar 文件</translation>
    </message>
    <message>
        <source>it has a password</source>
        <translation>设有密码</translation>
    </message>
    <message>
        <source>a header is broken</source>
        <translation>文件头已损坏</translation>
    </message>
    <message>
        <source>%1 is not named like a zip, RAR, 7z or tar file.</source>
        <translation>%1 的文件名不像 zip、RAR、7z 或 tar 文件。</translation>
    </message>
    <message>
        <source>the compressed data is broken</source>
        <translation>压缩数据已损坏</translation>
    </message>
    <message>
        <source>a member does not match its checksum</source>
        <translation>包内有文件与其校验和不符</translation>
    </message>
    <message>
        <source>zip method %1</source>
        <translation>zip 压缩方法 %1</translation>
    </message>
    <message>
        <source>%1 is no range for this column. Write it like 1..360, 0.. or ..2030-12-31.</source>
        <translation>%1 不是适用于此列的范围。请写成 1..360、0.. 或 ..2030-12-31 的形式。</translation>
    </message>
    <message>
        <source>%1 is not among the mapping&apos;s columns.</source>
        <translation>映射中没有列 %1。</translation>
    </message>
    <message>
        <source>The mapping has no code list %1.</source>
        <translation>映射中没有代码表 %1。</translation>
    </message>
    <message>
        <source>Write a reference as table.column.</source>
        <translation>引用请写成“表名.列名”。</translation>
    </message>
    <message>
        <source>The code list %1 gives the code %2 two meanings.</source>
        <translation>代码表 %1 中的代码 %2 有两种含义。</translation>
    </message>
    <message>
        <source>A date mask cannot hold %1. It takes YYYY, RR, MM, MON, DD, HH24, MI, SS, FF, AM, signs, and text in double quotes.</source>
        <translation>日期格式中不能有 %1。可用的有 YYYY、RR、MM、MON、DD、HH24、MI、SS、FF、AM、标点符号，以及双引号内的文本。</translation>
    </message>
    <message>
        <source>The mask has no year.</source>
        <translation>日期格式中没有年份。</translation>
    </message>
    <message>
        <source>The mask names a part of the date twice. Minutes are MI, and months MM.</source>
        <translation>日期格式中有一部分重复。分钟是 MI，月份是 MM。</translation>
    </message>
    <message>
        <source>A date is cut to &apos;DD&apos;, &apos;MM&apos; or &apos;YYYY&apos;.</source>
        <translation>日期只能截断到 &apos;DD&apos;、&apos;MM&apos; 或 &apos;YYYY&apos;。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not %2.</source>
        <translation>&apos;%1&apos; 不是%2。</translation>
    </message>
    <message>
        <source>Beside SUM, COUNT, AVG, MIN or MAX, a field must stand inside one of them.</source>
        <translation>使用 SUM、COUNT、AVG、MIN 或 MAX 时，字段必须写在这些函数之内。</translation>
    </message>
    <message>
        <source>Nothing is named %1 here. Text needs &apos;single quotes&apos;.</source>
        <translation>此处没有名为 %1 的项。文本须加半角 &apos;单引号&apos;。</translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation>没有函数 %1。</translation>
    </message>
    <message>
        <source>%1 takes %2 arguments, not %3.</source>
        <translation>%1 需要 %2 个参数，而不是 %3 个。</translation>
    </message>
    <message>
        <source>%1 cannot be used here.</source>
        <translation>此处不能使用 %1。</translation>
    </message>
    <message>
        <source>This is %1, where %2 is needed.</source>
        <translation>此处需要%2，实际却是%1。</translation>
    </message>
    <message>
        <source>Say how to put these fields in order: with TO_NUMBER, TO_DATE or TO_CHAR.</source>
        <translation>请用 TO_NUMBER、TO_DATE 或 TO_CHAR 指明这些字段如何比较大小。</translation>
    </message>
    <message>
        <source>%1 needs a constant here.</source>
        <translation>%1 在此处需要常量。</translation>
    </message>
    <message>
        <source>the file that it is joined to</source>
        <translation>所关联的文件</translation>
    </message>
    <message>
        <source>The database has no table %1. &quot;arcferry-cli init&quot; makes missing tables.</source>
        <translation>数据库中没有表 %1。可用“arcferry-cli init”创建缺少的表。</translation>
    </message>
    <message>
        <source>The table %1 has no column %2.</source>
        <translation>表 %1 中没有列 %2。</translation>
    </message>
    <message>
        <source>%1 is not among the fields.</source>
        <translation>字段中没有 %1。</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 重复出现。</translation>
    </message>
    <message>
        <source>The separator cannot be empty, or hold a quote or a line end.</source>
        <translation>分隔符不能为空，也不能含有引号或换行符。</translation>
    </message>
    <message>
        <source>%1 is no type. Use varchar(40), text, integer, numeric(18,2), date or timestamp.</source>
        <translation>%1 不是有效的类型。请使用 varchar(40)、text、integer、numeric(18,2)、date 或 timestamp。</translation>
    </message>
    <message>
        <source>A check needs exactly one of: %1.</source>
        <translation>每项校验必须且只能有以下之一：%1。</translation>
    </message>
    <message>
        <source>A code list needs exactly one of: values, file, table.</source>
        <translation>代码表必须且只能有以下之一：values、file、table。</translation>
    </message>
    <message>
        <source>Give either miss or miss_value.</source>
        <translation>miss 和 miss_value 只能设置一个。</translation>
    </message>
    <message>
        <source>Only scan lists take a route. Give records a mapping per table, each with a filter.</source>
        <translation>只有扫描汇总和扫描明细可以设置 route。业务记录请为每张表各建一个映射，并分别设置 filter。</translation>
    </message>
    <message>
        <source>The options of a regular expression are i, c, n and m.</source>
        <translation>正则表达式的选项只有 i、c、n 和 m。</translation>
    </message>
    <message>
        <source>This is no regular expression (%1).</source>
        <translation>这不是有效的正则表达式（%1）。</translation>
    </message>
    <message>
        <source>The column %1 has no rule, and no field has its name.</source>
        <translation>列 %1 没有规则，也没有同名的字段。</translation>
    </message>
    <message>
        <source>The mapping makes %1 a %2, but the table has it as %3, which would change its values.</source>
        <translation>映射将 %1 定为 %2，而表中是 %3，存入后值会改变。</translation>
    </message>
    <message>
        <source>The key column %1 cannot hold an aggregate, or a value that differs from run to run.</source>
        <translation>主键列 %1 不能使用聚合函数，也不能使用随批次变化的值。</translation>
    </message>
    <message>
        <source>The default of %1 differs from run to run, so a row sent twice would seem changed.</source>
        <translation>%1 的默认值随批次变化，重复发送的行会被误认为有改动。</translation>
    </message>
    <message>
        <source>The source&apos;s dossier field and a column with role = &quot;dossier&quot; go together.</source>
        <translation>数据源的 dossier 字段与 role = &quot;dossier&quot; 的列必须同时设置。</translation>
    </message>
    <message>
        <source>The dossier&apos;s column cannot hold an aggregate.</source>
        <translation>归档号列不能使用聚合函数。</translation>
    </message>
    <message>
        <source>A scan summary, and nothing else, needs a column with role = &quot;pages&quot;.</source>
        <translation>扫描汇总必须有 role = &quot;pages&quot; 的列，其他映射则不能有。</translation>
    </message>
    <message>
        <source>A list of pages needs a column whose rule uses SCAN_PATH.</source>
        <translation>扫描明细必须有一列在规则中使用 SCAN_PATH。</translation>
    </message>
    <message>
        <source>A list of pages cannot hold aggregates.</source>
        <translation>扫描明细不能使用聚合函数。</translation>
    </message>
    <message>
        <source>The expression has more than %1 parts; use a code list.</source>
        <translation>表达式的组成部分超过 %1 个，请改用代码表。</translation>
    </message>
    <message>
        <source>An operator is missing before %1.</source>
        <translation>%1 之前缺少运算符。</translation>
    </message>
    <message>
        <source>%1 is expected here.</source>
        <translation>此处应为 %1。</translation>
    </message>
    <message>
        <source>A value is expected here.</source>
        <translation>此处应有一个值。</translation>
    </message>
    <message>
        <source>This quote is not closed.</source>
        <translation>此引号未闭合。</translation>
    </message>
    <message>
        <source>%1 has no meaning here; type signs in their ASCII form.</source>
        <translation>此处无法识别 %1，请使用半角符号。</translation>
    </message>
    <message>
        <source>Not due</source>
        <translation>无需导入</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>休息日</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺包</translation>
    </message>
    <message>
        <source>This is no holiday calendar: it must be JSON in UTF-8, with &quot;year&quot; and &quot;days&quot;.</source>
        <translation>这不是节假日表：必须是 UTF-8 编码的 JSON，并含有“year”和“days”。</translation>
    </message>
    <message>
        <source>The day &quot;%1&quot; needs a date like 2025-01-26, and true or false for &quot;isOffDay&quot;.</source>
        <translation>“%1”这一天需要形如 2025-01-26 的日期，且“isOffDay”须为 true 或 false。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>未变 %1</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>暂扣 %1</translation>
    </message>
    <message>
        <source>%1 filtered</source>
        <translation>过滤 %1</translation>
    </message>
    <message>
        <source>%1 merged</source>
        <translation>合并 %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Partly held</source>
        <translation>部分暂扣</translation>
    </message>
    <message>
        <source>Already imported</source>
        <translation>此前已导入</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒收</translation>
    </message>
    <message>
        <source>Postponed</source>
        <translation>已推迟</translation>
    </message>
    <message>
        <source>Still arriving</source>
        <translation>仍在传输</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>结果未定</translation>
    </message>
    <message>
        <source>Run %1 imported this packet; nothing was added.</source>
        <translation>批次 %1 已导入过此数据包，本次未新增任何内容。</translation>
    </message>
    <message>
        <source>Nothing was changed. Faults: %1.</source>
        <translation>未做任何更改。问题数：%1。</translation>
    </message>
    <message>
        <source>The run stopped before it was saved. Nothing was changed.</source>
        <translation>此批次在保存之前中止，未做任何更改。</translation>
    </message>
    <message>
        <source>Rows: %1.</source>
        <translation>数据行：%1。</translation>
    </message>
    <message>
        <source>Scans: %1.</source>
        <translation>扫描件：%1。</translation>
    </message>
    <message>
        <source>Dossiers held: %1.</source>
        <translation>暂扣案卷：%1。</translation>
    </message>
    <message>
        <source>Warnings: %1.</source>
        <translation>警告：%1。</translation>
    </message>
    <message>
        <source>A path cannot be empty or hold control characters. Put one with backslashes in &apos;single quotes&apos;.</source>
        <translation>路径不能为空，也不能含有控制字符。带反斜杠的路径请加半角 &apos;单引号&apos;。</translation>
    </message>
    <message>
        <source>Write the times of day like 12:00, 18:30.</source>
        <translation>时间请写成 12:00, 18:30 的形式（半角符号）。</translation>
    </message>
    <message>
        <source>Somebody else has changed this file since it was opened here. Open it again.</source>
        <translation>此文件打开之后已被他人修改。请重新打开。</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Start with only the tray icon showing.</source>
        <translation>启动时只显示托盘图标。</translation>
    </message>
    <message>
        <source>All mappings suit their tables.</source>
        <translation>所有映射均与各自的表相符。</translation>
    </message>
    <message>
        <source>Check every mapping against the archive&apos;s tables.</source>
        <translation>对照档案库的表检查每个映射。</translation>
    </message>
    <message>
        <source>The site&apos;s folder. Default: one in your data folder.</source>
        <translation>站点所在的文件夹。默认：用户数据目录中的站点。</translation>
    </message>
    <message>
        <source>Print one JSON object instead of text.</source>
        <translation>输出一个 JSON 对象，而不是文本。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Usage: arcferry-cli %1</source>
        <translation>用法：arcferry-cli %1</translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 data refused, 2 wrong call or settings, 3 try again later,
4 imported with dossiers held, 130 cancelled.</source>
        <translation>退出码：0 完成，1 数据被拒收，2 命令或设置有误，3 请稍后重试，
4 已导入但有案卷暂扣，130 已取消。</translation>
    </message>
    <message>
        <source>An argument is empty.</source>
        <translation>有一个参数为空。</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>缺少命令。</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>没有命令 %1。</translation>
    </message>
    <message>
        <source>COMMAND [OPTIONS]</source>
        <translation>命令 [选项]</translation>
    </message>
    <message>
        <source>Moves a day&apos;s records and their scans into the archive, whole or not at all.</source>
        <translation>将一天的业务记录及其扫描件导入档案库：要么全部导入，要么完全不导入。</translation>
    </message>
    <message>
        <source>No packet is waiting.</source>
        <translation>没有待导入的数据包。</translation>
    </message>
    <message>
        <source>[PACKET...]</source>
        <translation>[数据包...]</translation>
    </message>
    <message>
        <source>Import the packets named, or all that wait in the inbox.</source>
        <translation>导入指定的数据包，或接收目录中所有待导入的数据包。</translation>
    </message>
    <message>
        <source>Report what would happen, and change nothing.</source>
        <translation>试运行：只报告结果，不做任何更改。</translation>
    </message>
    <message>
        <source>Replace archived rows that differ. Their old values are kept.</source>
        <translation>更正导入：替换内容不同的已归档行，并保留旧值。</translation>
    </message>
    <message>
        <source>Hold back each faulty dossier, and import the rest.</source>
        <translation>暂扣有问题的案卷，导入其余部分。</translation>
    </message>
    <message>
        <source>Two different sites are named.</source>
        <translation>指定了两个不同的站点。</translation>
    </message>
    <message>
        <source>The site %1 is ready. Its inbox is %2.</source>
        <translation>站点 %1 已就绪，接收目录为 %2。</translation>
    </message>
    <message>
        <source>SITE</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>The archive&apos;s database. Default: sqlite:archive.db, in the site.</source>
        <translation>档案数据库。默认：站点中的 sqlite:archive.db。</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>The encoding of the senders&apos; text, such as GB18030. Default: UTF-8.</source>
        <translation>发送方文本的编码，如 GB18030。默认：UTF-8。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Make a site, and the tables that are missing.</source>
        <translation>创建站点及缺少的表。</translation>
    </message>
    <message>
        <source>Make a site with invented packets waiting.</source>
        <translation>创建演示站点，内有待导入的虚构数据包。</translation>
    </message>
    <message>
        <source>Not shown: %1. The load logs and --json have the first 1,000.</source>
        <translation>另有 %1 条未显示。装载日志和 --json 中有前 1,000 条。</translation>
    </message>
    <message>
        <source>Mend and import the held part: %1</source>
        <translation>请修正并导入暂扣的部分：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Dry run, would be: %1</source>
        <translation>试运行，预计结果：%1</translation>
    </message>
    <message>
        <source>(run %1)</source>
        <translation>（批次 %1）</translation>
    </message>
    <message>
        <source>(run %1, since undone)</source>
        <translation>（批次 %1，后已撤销）</translation>
    </message>
    <message>
        <source>FILE TABLE</source>
        <translation>文件 表名</translation>
    </message>
    <message>
        <source>Print a mapping from a sample file to a table.</source>
        <translation>根据样例文件和目标表输出一个映射。</translation>
    </message>
    <message>
        <source>What stands between the fields; \t is a tab. Default: a comma.</source>
        <translation>字段之间的分隔符，\t 表示制表符。默认：逗号。</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The sample&apos;s encoding. Default: the site&apos;s.</source>
        <translation>样例文件的编码。默认：站点的编码。</translation>
    </message>
    <message>
        <source>The next import is at %1.</source>
        <translation>下次导入时间：%1。</translation>
    </message>
    <message>
        <source>No time of day is set for the import.</source>
        <translation>未设置每日导入时间。</translation>
    </message>
    <message>
        <source>The holidays of %1 are imported.</source>
        <translation>已导入 %1 年的节假日表。</translation>
    </message>
    <message>
        <source>Keep the site&apos;s schedule until stopped, without a window.</source>
        <translation>不开窗口，按站点的定时计划持续运行，直到被停止。</translation>
    </message>
    <message>
        <source>Do what is due now, and end.</source>
        <translation>执行当前到期的任务后退出。</translation>
    </message>
    <message>
        <source>Import a year&apos;s holiday calendar, and end.</source>
        <translation>导入一年的节假日表后退出。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 is set aside, and holds nothing back any more.</source>
        <translation>%1 已搁置，不再阻挡后续数据包。</translation>
    </message>
    <message>
        <source>PACKET</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Move a packet out of the inbox, so that later days go on.</source>
        <translation>将数据包移出接收目录（搁置），以便继续导入之后的数据。</translation>
    </message>
    <message>
        <source>Site %1, archive %2</source>
        <translation>站点 %1，档案库 %2</translation>
    </message>
    <message>
        <source>In the inbox:</source>
        <translation>接收目录中：</translation>
    </message>
    <message>
        <source>Held, to be mended and imported:</source>
        <translation>已暂扣，待修正后导入：</translation>
    </message>
    <message>
        <source>Set aside:</source>
        <translation>已搁置：</translation>
    </message>
    <message>
        <source>Latest runs:</source>
        <translation>最近的批次：</translation>
    </message>
    <message>
        <source>Show how today stands, what waits, and the latest runs.</source>
        <translation>显示今日状况、待导入的数据包和最近的批次。</translation>
    </message>
    <message>
        <source>How many runs to show. Default: 20.</source>
        <translation>显示的批次数。默认：20。</translation>
    </message>
    <message>
        <source>COUNT</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Rolling back</source>
        <translation>正在回滚</translation>
    </message>
    <message>
        <source>%1 rows, %2 scans</source>
        <translation>%1 行，%2 个扫描件</translation>
    </message>
    <message>
        <source>RUN</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>信息</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the names in a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two phrases</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>rows read and rows accounted for differ</source>
        <translation>读取的行数与各项处理的行数之和不符</translation>
    </message>
    <message>
        <source>%1 mixes the field %2 with a value that differs from run to run, so a correction to the field would go unnoticed. Store the field in a column without such a value too.</source>
        <translation>%1 将字段 %2 与随批次变化的值混用，该字段的更正将无法察觉。请同时将该字段存入不含此类值的列。</translation>
    </message>
    <message>
        <source>Usage: arcferry-cli %1.</source>
        <translation>用法：arcferry-cli %1。</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>%1 is importing the packet. Text files: %2. Scans: %3.</source>
        <translation>%1 开始导入数据包。文本文件 %2 个，扫描件 %3 个。</translation>
    </message>
    <message>
        <source>The site&apos;s folder. Default: the one last chosen in the wizard.</source>
        <translation>站点文件夹。默认为上次在向导中选择的站点。</translation>
    </message>
    <message>
        <source>The keychain cannot be used (%1). Add ?password_file=PATH to the URL instead.</source>
        <translation>无法使用密钥环（%1）。请改为在地址后加 ?password_file=路径。</translation>
    </message>
    <message>
        <source>The password file is missing.</source>
        <translation>密码文件不存在。</translation>
    </message>
    <message>
        <source>Others can read this password file. Run &quot;chmod 600&quot; on it.</source>
        <translation>其他用户可以读取此密码文件。请对它运行“chmod 600”。</translation>
    </message>
    <message>
        <source>There is no table %1.</source>
        <translation>没有表 %1。</translation>
    </message>
    <message>
        <source>Write the database as sqlite:PATH, postgresql://USER@HOST:PORT/DATABASE, mysql://USER@HOST:PORT/DATABASE or oracle://USER@HOST:PORT/SERVICE.</source>
        <translation>数据库地址应写成 sqlite:路径、postgresql://用户@主机:端口/库名、mysql://用户@主机:端口/库名 或 oracle://用户@主机:端口/服务名。</translation>
    </message>
    <message>
        <source>A database&apos;s URL cannot hold a password, since it is shown and stored. Keep it with &quot;arcferry-cli password&quot;, or add ?password_file=PATH or ?password_env=NAME.</source>
        <translation>数据库地址会被显示和保存，因此不能包含密码。请用“arcferry-cli password”保存密码，或在地址后加 ?password_file=路径 或 ?password_env=变量名。</translation>
    </message>
    <message>
        <source>The variable that password_env names is not set.</source>
        <translation>password_env 指定的环境变量未设置。</translation>
    </message>
    <message>
        <source>the transaction has ended</source>
        <translation>事务已结束</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>没有选项 %1。</translation>
    </message>
    <message>
        <source>The user lacks the right %1 on %2.</source>
        <translation>该用户缺少对 %2 的 %1 权限。</translation>
    </message>
    <message>
        <source>The server runs with fsync off, so a power cut can lose a commit.</source>
        <translation>服务器关闭了 fsync，断电可能丢失已提交的数据。</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Driver and connection</source>
        <translation>驱动与连接</translation>
    </message>
    <message>
        <source>Ledger and writer lock</source>
        <translation>台账与写入锁</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Rights and server settings</source>
        <translation>权限与服务器设置</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Load and rollback</source>
        <translation>装载与回滚</translation>
    </message>
    <message>
        <source>Each look-up in %1 reads the whole table. Add an index: %2</source>
        <translation>每次在 %1 中查找都要读取全表。请添加索引：%2</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>trial rows were refused, or stayed after a rollback</source>
        <translation>试验行被拒绝，或回滚后仍然存在</translation>
    </message>
    <message>
        <source>trial rows did not read back as they were written</source>
        <translation>读回的试验行与写入的不一致</translation>
    </message>
    <message>
        <source>a load with a doubled key was not refused whole</source>
        <translation>含重复键的装载没有被整体拒绝</translation>
    </message>
    <message>
        <source>The database&apos;s character set lacks rare characters. Names with them are refused.</source>
        <translation>数据库的字符集不含生僻字，带生僻字的姓名会被拒绝。</translation>
    </message>
    <message>
        <source>rare characters were changed without an error</source>
        <translation>生僻字被改动，却没有报错</translation>
    </message>
    <message>
        <source>Print the SQL that makes the site&apos;s tables, for a DBA to run.</source>
        <translation>输出创建站点各表的 SQL，供数据库管理员执行。</translation>
    </message>
    <message>
        <source>The database to write it for. Default: the site&apos;s own.</source>
        <translation>为哪个数据库生成。默认：站点自己的档案库。</translation>
    </message>
    <message>
        <source>Checks that failed: %1.</source>
        <translation>未通过的检查：%1 项。</translation>
    </message>
    <message>
        <source>Check the folders, tools, database and mappings, and try a load.</source>
        <translation>检查文件夹、工具、数据库和映射，并试装载一次。</translation>
    </message>
    <message>
        <source>Password for %1 (an empty one removes it):</source>
        <translation>%1 的密码（留空则删除）：</translation>
    </message>
    <message>
        <source>[URL]</source>
        <translation>[地址]</translation>
    </message>
    <message>
        <source>Row %1 is empty, so it cannot be the header.</source>
        <translation>第 %1 行为空，不能作为表头。</translation>
    </message>
    <message>
        <source>%1 is no date format with a year, such as DD/MM/YYYY.</source>
        <translation>%1 不是含年份的日期格式（例如 DD/MM/YYYY）。</translation>
    </message>
    <message>
        <source>its end is missing</source>
        <translation>文件结尾缺失</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>a web page or XML</source>
        <translation>网页或 XML</translation>
    </message>
    <message>
        <source>This is a text file, which has no sheet %1.</source>
        <translation>这是文本文件，没有工作表 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be a separator.</source>
        <translation>%1 不能用作分隔符。</translation>
    </message>
    <message>
        <source>an OpenDocument file</source>
        <translation>OpenDocument 文件</translation>
    </message>
    <message>
        <source>a binary workbook (.xlsb)</source>
        <translation>二进制工作簿（.xlsb）</translation>
    </message>
    <message>
        <source>a zip archive without a workbook</source>
        <translation>不含工作簿的 zip 压缩包</translation>
    </message>
    <message>
        <source>its rows are out of order</source>
        <translation>行的顺序错乱</translation>
    </message>
    <message>
        <source>the cell %1 makes no sense</source>
        <translation>单元格 %1 的内容无效</translation>
    </message>
    <message>
        <source>%1 is not well-formed</source>
        <translation>%1 格式不正确</translation>
    </message>
    <message>
        <source>%1 cannot read all of it</source>
        <translation>%1 无法完整读取</translation>
    </message>
    <message>
        <source>Nothing can be loaded into the ledger.</source>
        <translation>不能向台账装载数据。</translation>
    </message>
    <message>
        <source>There is no table %1. Add --create to make it.</source>
        <translation>没有表 %1。加上 --create 可创建。</translation>
    </message>
    <message>
        <source>The file has no column %1.</source>
        <translation>文件中没有列 %1。</translation>
    </message>
    <message>
        <source>The key column %1 is not among those that are loaded.</source>
        <translation>键列 %1 不在装载的列之中。</translation>
    </message>
    <message>
        <source>The mapping %1 needs the other files of a packet.</source>
        <translation>映射 %1 需要数据包中的其他文件。</translation>
    </message>
    <message>
        <source>The name %1 is too long for this database.</source>
        <translation>名称 %1 对此数据库来说太长。</translation>
    </message>
    <message>
        <source>The table %1 cannot go by the stamp %2. It needs that column and a key, and its mapping cannot aggregate.</source>
        <translation>表 %1 不能按标记列 %2 同步：它必须有该列和主键，且其映射不能做汇总。</translation>
    </message>
    <message>
        <source>There is a rule for the table %1, which is not among those chosen.</source>
        <translation>表 %1 设有规则，但不在选中的表之中。</translation>
    </message>
    <message>
        <source>The tables %1 and %2 would both go into %3.</source>
        <translation>表 %1 和 %2 都会写入 %3。</translation>
    </message>
    <message>
        <source>The source and the target are one database.</source>
        <translation>源库和目标库是同一个数据库。</translation>
    </message>
    <message>
        <source>that is most of them</source>
        <translation>这超过了半数</translation>
    </message>
    <message>
        <source>this is its first sync</source>
        <translation>这是该表的首次同步</translation>
    </message>
    <message>
        <source>they may not have come from this source</source>
        <translation>这些行未必来自此源库</translation>
    </message>
    <message>
        <source>it is gone</source>
        <translation>它已不存在</translation>
    </message>
    <message>
        <source>Synced</source>
        <translation>已同步</translation>
    </message>
    <message>
        <source>No faults</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>Faults found</source>
        <translation>发现问题</translation>
    </message>
    <message>
        <source>The option --%1 is missing.</source>
        <translation>缺少选项 --%1。</translation>
    </message>
    <message>
        <source>The option --%1 takes a whole number.</source>
        <translation>选项 --%1 需要一个整数。</translation>
    </message>
    <message>
        <source>The option --%1 takes NAME=VALUE.</source>
        <translation>选项 --%1 的格式是 名称=值。</translation>
    </message>
    <message>
        <source>Load a CSV or Excel file into a table.</source>
        <translation>把 CSV 或 Excel 文件装载到表中。</translation>
    </message>
    <message>
        <source>The table to load into.</source>
        <translation>要装载到的表。</translation>
    </message>
    <message>
        <source>The database. Default: the site&apos;s archive.</source>
        <translation>数据库。默认：站点的档案库。</translation>
    </message>
    <message>
        <source>Make the table if it is missing.</source>
        <translation>表不存在时创建。</translation>
    </message>
    <message>
        <source>The sheet of a workbook.</source>
        <translation>工作簿中的工作表。</translation>
    </message>
    <message>
        <source>What parts the fields of a text file, such as ; or tab.</source>
        <translation>文本文件的字段分隔符，如 ; 或 tab。</translation>
    </message>
    <message>
        <source>The row with the headings; 0 if there is none.</source>
        <translation>表头所在的行；没有表头则为 0。</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>1,5 is one and a half.</source>
        <translation>1,5 表示一点五。</translation>
    </message>
    <message>
        <source>1.500 is one and a half.</source>
        <translation>1.500 表示一点五。</translation>
    </message>
    <message>
        <source>How dates are typed, such as DD/MM/YYYY.</source>
        <translation>日期的写法，如 DD/MM/YYYY。</translation>
    </message>
    <message>
        <source>MASK</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>HEADING=COLUMN sends a heading to a column; HEADING= leaves it out.</source>
        <translation>表头=列名 指定对应的列；表头= 表示略过。</translation>
    </message>
    <message>
        <source>PAIR</source>
        <translation>对应</translation>
    </message>
    <message>
        <source>Leave out the headings that the table has no column for.</source>
        <translation>略过表中没有对应列的表头。</translation>
    </message>
    <message>
        <source>The columns that tell one row from another, with commas between.</source>
        <translation>用来区分各行的列，以逗号分隔。</translation>
    </message>
    <message>
        <source>NAMES</source>
        <translation>名称列表</translation>
    </message>
    <message>
        <source>The mapping whose rules and checks apply.</source>
        <translation>采用其规则和检查的映射。</translation>
    </message>
    <message>
        <source>Copy the columns, even if the site has a mapping for the table.</source>
        <translation>即使站点有该表的映射，也直接复制各列。</translation>
    </message>
    <message>
        <source>Load the file even if it has been loaded before.</source>
        <translation>即使以前装载过，也再次装载。</translation>
    </message>
    <message>
        <source>[NAME]</source>
        <translation>[名称]</translation>
    </message>
    <message>
        <source>Bring many tables up to date, schema first.</source>
        <translation>同步多张表，先同步表结构。</translation>
    </message>
    <message>
        <source>The source.</source>
        <translation>源库。</translation>
    </message>
    <message>
        <source>The target.</source>
        <translation>目标库。</translation>
    </message>
    <message>
        <source>Only these tables, with * and ?, and commas between.</source>
        <translation>只同步这些表，可用 * 和 ?，以逗号分隔。</translation>
    </message>
    <message>
        <source>Not these tables.</source>
        <translation>不同步这些表。</translation>
    </message>
    <message>
        <source>TABLE=COLUMN reads only the rows with a recent time stamp or number.</source>
        <translation>表=列 只读取时间戳或序号较新的行。</translation>
    </message>
    <message>
        <source>TABLE=FILE gives a table a mapping.</source>
        <translation>表=文件 为表指定映射。</translation>
    </message>
    <message>
        <source>Print the DDL and the counts, and change nothing.</source>
        <translation>输出 DDL 和行数，不作任何更改。</translation>
    </message>
    <message>
        <source>Compare source and target row by row, and change nothing.</source>
        <translation>逐行比较源库和目标库，不作任何更改。</translation>
    </message>
    <message>
        <source>Read all of both sides, instead of going by the last sync.</source>
        <translation>完整读取两边，而不依据上次同步。</translation>
    </message>
    <message>
        <source>Delete rows even where that needs confirming.</source>
        <translation>即使需要确认，也删除行。</translation>
    </message>
    <message>
        <source>%1 holds a character that the character set %2 lacks</source>
        <translation>%1 含有字符集 %2 中没有的字符</translation>
    </message>
    <message>
        <source>%1 takes %2 bytes, and has room for %3</source>
        <translation>%1 需要 %2 字节，但最多只能容纳 %3 字节</translation>
    </message>
    <message>
        <source>Qt&apos;s QOCI plugin with Oracle&apos;s client library (or, with ?route=sqlldr in the URL, the programs sqlldr and sqlplus)</source>
        <translation>Qt 的 QOCI 插件和 Oracle 客户端库（或在 URL 中加上 ?route=sqlldr，改用 sqlldr 和 sqlplus 程序）</translation>
    </message>
    <message>
        <source>SQL*Loader&apos;s staging table has room for %1 columns of %2.</source>
        <translation>SQL*Loader 的暂存表最多只能容纳 %2 的 %1 列。</translation>
    </message>
    <message>
        <source>The option %1 cannot be used. An Oracle URL takes route=qoci or sqlldr, connect_by=service or sid, schema=NAME and tools=FOLDER.</source>
        <translation>无法使用选项 %1。Oracle 的 URL 可用 route=qoci 或 sqlldr、connect_by=service 或 sid、schema=名称 和 tools=文件夹。</translation>
    </message>
    <message>
        <source>The user, host and service of an Oracle URL can hold only letters, digits and the signs _ $ # . -</source>
        <translation>Oracle URL 中的用户、主机和服务名只能含字母、数字和符号 _ $ # . -</translation>
    </message>
    <message>
        <source>there is no password for %1 that Oracle could take</source>
        <translation>用户 %1 没有 Oracle 可接受的密码</translation>
    </message>
    <message>
        <source>The column %1 has the type %2, which cannot be read from Oracle.</source>
        <translation>列 %1 的类型为 %2，无法从 Oracle 读取。</translation>
    </message>
    <message>
        <source>SQL*Plus would misread the line &quot;%1&quot;</source>
        <translation>SQL*Plus 会误读“%1”这一行</translation>
    </message>
    <message>
        <source>SQL*Plus printed a row in an unknown form</source>
        <translation>SQL*Plus 输出的行格式无法识别</translation>
    </message>
    <message>
        <source>a value is too long to be read through SQL*Plus</source>
        <translation>有一个值过长，无法通过 SQL*Plus 读取</translation>
    </message>
    <message>
        <source>%1 ended unexpectedly</source>
        <translation>%1 意外退出</translation>
    </message>
    <message>
        <source>SQL*Loader staged %1 rows instead of %2</source>
        <translation>SQL*Loader 暂存了 %1 行，应为 %2 行</translation>
    </message>
    <message>
        <source>sqlldr ended with the code %1</source>
        <translation>sqlldr 退出，退出码为 %1</translation>
    </message>
    <message>
        <source>Oracle&apos;s program %1 (in the folder that tools= in the URL names, else under ORACLE_HOME or on the PATH)</source>
        <translation>Oracle 的 %1 程序（应在 URL 中 tools= 指定的文件夹里；未指定时在 ORACLE_HOME 下或 PATH 中）</translation>
    </message>
    <message>
        <source>This URL takes no password from the keychain: it names a file or a variable.</source>
        <translation>此地址不从密钥环读取密码：它指定的是文件或环境变量。</translation>
    </message>
    <message>
        <source>it would store %1 as &quot;%2&quot;</source>
        <translation>%1 会被存为“%2”</translation>
    </message>
    <message>
        <source>%1 has the type %2, which would round the value</source>
        <translation>%1 的类型为 %2，该值会被舍入</translation>
    </message>
    <message>
        <source>Every column is left out.</source>
        <translation>所有列都被略过了。</translation>
    </message>
    <message>
        <source>Run %1 loaded these rows; nothing was added.</source>
        <translation>批次 %1 已装载过这些行，本次未新增。</translation>
    </message>
    <message>
        <source>Give --decimal-comma or --decimal-point, not both.</source>
        <translation>--decimal-comma 和 --decimal-point 只能指定其一。</translation>
    </message>
    <message>
        <source>--again loads them once more.</source>
        <translation>加 --again 可再次装载。</translation>
    </message>
    <message>
        <source>The encoding of a text file. Default: UTF-8.</source>
        <translation>文本文件的编码。默认：UTF-8。</translation>
    </message>
    <message>
        <source>only the target has %1</source>
        <translation>只有目标库有 %1</translation>
    </message>
    <message>
        <source>%1, which matches no table of the source</source>
        <translation>%1，源库中没有与之匹配的表</translation>
    </message>
    <message>
        <source>the target lacks %1</source>
        <translation>目标库缺少 %1</translation>
    </message>
    <message>
        <source>lengths above %1 in the indexed column %2</source>
        <translation>索引列 %2 中超过 %1 的长度</translation>
    </message>
    <message>
        <source>the target needs the column as %1</source>
        <translation>目标库的该列须为 %1</translation>
    </message>
    <message>
        <source>The sync needs a name of its own.</source>
        <translation>同步需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>The packet is from %1, but its name says %2.</source>
        <translation>数据包来自 %1，文件名却表明是 %2。</translation>
    </message>
    <message>
        <source>The fast store holds %1. Its disk has %2 free, of %3.</source>
        <translation>在线存储已存 %1。所在磁盘剩余 %2，共 %3。</translation>
    </message>
    <message>
        <source>The cold store holds %1. Its disk has %2 free, of %3.</source>
        <translation>冷存储已存 %1。所在磁盘剩余 %2，共 %3。</translation>
    </message>
    <message>
        <source>The cold store holds %1, and is offline.</source>
        <translation>冷存储已存 %1，目前离线。</translation>
    </message>
    <message>
        <source>The cold store holds %1.</source>
        <translation>冷存储已存 %1。</translation>
    </message>
    <message>
        <source>No cold store is set.</source>
        <translation>未设置冷存储。</translation>
    </message>
    <message>
        <source>At %1 a day, the fast disk will be full on %2 unless days are moved.</source>
        <translation>按每天 %1 计，如不迁移，在线存储的磁盘将于 %2 写满。</translation>
    </message>
    <message>
        <source>At last month&apos;s rate, the fast disk will not be full within a hundred years.</source>
        <translation>按最近一个月的速度，在线存储的磁盘一百年内不会写满。</translation>
    </message>
    <message>
        <source>Fast store</source>
        <translation>在线存储</translation>
    </message>
    <message>
        <source>Cold store</source>
        <translation>冷存储</translation>
    </message>
    <message>
        <source>Cold store, offline</source>
        <translation>冷存储（离线）</translation>
    </message>
    <message>
        <source>In the outbox</source>
        <translation>待发送</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>已送达</translation>
    </message>
    <message>
        <source>Refused by the receiver</source>
        <translation>被接收方拒收</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>%1 is there already. Name a new file.</source>
        <translation>%1 已存在。请指定一个新文件。</translation>
    </message>
    <message>
        <source>%1 is no backup of a site.</source>
        <translation>%1 不是站点备份。</translation>
    </message>
    <message>
        <source>The backup %1 is not as it was written.</source>
        <translation>备份 %1 与写入时不一致。</translation>
    </message>
    <message>
        <source>%1 is a site already. Restore into a new folder.</source>
        <translation>%1 已是一个站点。请恢复到新的文件夹。</translation>
    </message>
    <message>
        <source>%1 is no import or load that stands.</source>
        <translation>%1 不是现行有效的导入或装载批次。</translation>
    </message>
    <message>
        <source>It lacks the row %1.</source>
        <translation>其中缺少记录 %1。</translation>
    </message>
    <message>
        <source>Its members have other digests.</source>
        <translation>其中文件的摘要不同。</translation>
    </message>
    <message>
        <source>The database has no table %1.</source>
        <translation>数据库中没有表 %1。</translation>
    </message>
    <message>
        <source>pull_from names the inbox itself.</source>
        <translation>pull_from 指向的是接收目录本身。</translation>
    </message>
    <message>
        <source>The archive has no dossier %1.</source>
        <translation>档案库中没有案卷 %1。</translation>
    </message>
    <message>
        <source>%1 is there already. Name a new folder.</source>
        <translation>%1 已存在。请指定一个新文件夹。</translation>
    </message>
    <message>
        <source>A table is exported to a file whose name ends in .xlsx.</source>
        <translation>导出表时，文件名应以 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>The archive has no table %1.</source>
        <translation>档案库中没有表 %1。</translation>
    </message>
    <message>
        <source>The withdrawn packet is now in %1.</source>
        <translation>已撤回的数据包现位于 %1。</translation>
    </message>
    <message>
        <source>Business</source>
        <translation>业务</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未变</translation>
    </message>
    <message>
        <source>Filtered or merged</source>
        <translation>过滤或合并</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签字</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Undone by run %1</source>
        <translation>已被批次 %1 撤销</translation>
    </message>
    <message>
        <source>This site has imported no packet and no run by the name %1.</source>
        <translation>本站点没有导入过名为 %1 的数据包或批次。</translation>
    </message>
    <message>
        <source>Hand-over receipt</source>
        <translation>档案移交接收单</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>Day of the packet</source>
        <translation>数据包日期</translation>
    </message>
    <message>
        <source>Size in bytes</source>
        <translation>大小（字节）</translation>
    </message>
    <message>
        <source>Digest of its content (SHA-256)</source>
        <translation>内容摘要（SHA-256）</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1，操作人 %2</translation>
    </message>
    <message>
        <source>What was handed over</source>
        <translation>移交内容</translation>
    </message>
    <message>
        <source>Handed over by</source>
        <translation>移交人</translation>
    </message>
    <message>
        <source>Received by</source>
        <translation>接收人</translation>
    </message>
    <message>
        <source>%1 is no month. Write it like 2014-06.</source>
        <translation>%1 不是月份。请写成 2014-06 的形式。</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>No packet of this month has come.</source>
        <translation>未收到该月的数据包。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>扫描件</translation>
    </message>
    <message>
        <source>Monthly register</source>
        <translation>月度登记表</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Packets in the archive</source>
        <translation>已归档的数据包</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>制表人</translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation>审核人</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>档案库</translation>
    </message>
    <message>
        <source>This report was made</source>
        <translation>报告生成时间</translation>
    </message>
    <message>
        <source>Faults and warnings</source>
        <translation>错误与警告</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Not listed: %1 more.</source>
        <translation>另有 %1 项未列出。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>问题说明</translation>
    </message>
    <message>
        <source>This site has no audit by the name %1.</source>
        <translation>本站点没有名为 %1 的检测。</translation>
    </message>
    <message>
        <source>A report&apos;s name ends in .html or .xlsx.</source>
        <translation>报告的文件名应以 .html 或 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>已检测</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Counts and amounts</source>
        <translation>数量与金额</translation>
    </message>
    <message>
        <source>A row counts once for each run that brought it. A corrected row counts with the amount that it had then.</source>
        <translation>一行记录在每个带来它的批次中各计一次。被更正的记录按当时的金额计。</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>登记数</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>与登记一致</translation>
    </message>
    <message>
        <source>Corrected since</source>
        <translation>此后已更正</translation>
    </message>
    <message>
        <source>Changed or lost</source>
        <translation>被改或丢失</translation>
    </message>
    <message>
        <source>Amount imported</source>
        <translation>导入金额</translation>
    </message>
    <message>
        <source>Amount stored</source>
        <translation>现存金额</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>全部表</translation>
    </message>
    <message>
        <source>Each run&apos;s record has the digest that the ledger gives</source>
        <translation>每个批次记录的摘要与台账一致</translation>
    </message>
    <message>
        <source>Each row has the digest that its run recorded</source>
        <translation>每行记录的摘要与其批次登记的一致</translation>
    </message>
    <message>
        <source>Each scan has the SHA-256 that its run recorded</source>
        <translation>每份扫描件的 SHA-256 与其批次登记的一致</translation>
    </message>
    <message>
        <source>Sampled rows equal the kept packet, field by field</source>
        <translation>抽样记录与留存的数据包逐字段一致</translation>
    </message>
    <message>
        <source>Each kept packet has the digest that its run recorded</source>
        <translation>每个留存数据包的摘要与其批次登记的一致</translation>
    </message>
    <message>
        <source>Record counts, by run and table</source>
        <translation>记录数（按批次和表）</translation>
    </message>
    <message>
        <source>Money totals, by run and table</source>
        <translation>金额合计（按批次和表）</translation>
    </message>
    <message>
        <source>Each page has its dossier and its file, and each file its row</source>
        <translation>每页都有对应的案卷和文件，每个文件都有对应的记录</translation>
    </message>
    <message>
        <source>Each summary equals its list of pages</source>
        <translation>汇总页数与明细一致</translation>
    </message>
    <message>
        <source>Each scan can be decoded</source>
        <translation>每份扫描件均可解码</translation>
    </message>
    <message>
        <source>The store&apos;s folders are not writable by everybody</source>
        <translation>影像库的文件夹并非人人可写</translation>
    </message>
    <message>
        <source>Malware, which this program does not look for</source>
        <translation>病毒与恶意程序（本程序不检测）</translation>
    </message>
    <message>
        <source>faults found</source>
        <translation>发现问题</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检测</translation>
    </message>
    <message>
        <source>passed; partly not checked</source>
        <translation>通过；部分未检测</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Audit of the archive</source>
        <translation>档案四性检测报告</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Audited</source>
        <translation>检测时间</translation>
    </message>
    <message>
        <source>Authenticity</source>
        <translation>真实性</translation>
    </message>
    <message>
        <source>Integrity</source>
        <translation>完整性</translation>
    </message>
    <message>
        <source>Usability</source>
        <translation>可用性</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>安全性</translation>
    </message>
    <message>
        <source>This report says what was checked and what was found. It claims conformance to no standard.</source>
        <translation>本报告只说明检测了什么、发现了什么，不声明符合任何标准。</translation>
    </message>
    <message>
        <source>primary key (%1)</source>
        <translation>主键（%1）</translation>
    </message>
    <message>
        <source>unique (%1)</source>
        <translation>唯一（%1）</translation>
    </message>
    <message>
        <source>index (%1)</source>
        <translation>索引（%1）</translation>
    </message>
    <message>
        <source>refers to %1</source>
        <translation>引用 %1</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Data dictionary</source>
        <translation>数据字典</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Nulls</source>
        <translation>空值数</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>不同值数</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Characters in the longest</source>
        <translation>最长值字符数</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长值</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Failing checks, and what would not fit</source>
        <translation>未通过的校验，以及无法装入的内容</translation>
    </message>
    <message>
        <source>The fit was not checked, since no target table was named.</source>
        <translation>未指定目标表，因此未检查能否装入。</translation>
    </message>
    <message>
        <source>Every row would fit the table %1.</source>
        <translation>所有行都能装入表 %1。</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>First case</source>
        <translation>首例</translation>
    </message>
    <message>
        <source>Data profile</source>
        <translation>数据剖析</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Target table</source>
        <translation>目标表</translation>
    </message>
    <message>
        <source>Nothing was imported on %1.</source>
        <translation>%1 没有导入任何数据。</translation>
    </message>
    <message>
        <source>The cold store must lie outside the folders that move to it.</source>
        <translation>冷存储必须位于待迁移的文件夹之外。</translation>
    </message>
    <message>
        <source>Say where the scans are, like scans = &apos;/papers/{gdh}/{wjm}&apos;.</source>
        <translation>请指明扫描件的位置，如 scans = &apos;/papers/{gdh}/{wjm}&apos;。</translation>
    </message>
    <message>
        <source>To send scans, &quot;scan&quot; and &quot;dossier&quot; must each name a field.</source>
        <translation>要发送扫描件，“scan”和“dossier”必须各指定一个字段。</translation>
    </message>
    <message>
        <source>Give either a table or a query.</source>
        <translation>请指定表或查询，二者取其一。</translation>
    </message>
    <message>
        <source>A sender&apos;s name is four letters or digits, like SY01.</source>
        <translation>发送方名称为四位字母或数字，如 SY01。</translation>
    </message>
    <message>
        <source>Name a table or a query for at least one kind of file.</source>
        <translation>请至少为一种文件指定表或查询。</translation>
    </message>
    <message>
        <source>This site sends nothing, since it lacks this file. docs/sending.md describes it.</source>
        <translation>本站点缺少此文件，因此不发送数据。说明见 docs/sending.md。</translation>
    </message>
    <message>
        <source>Name the fields that tell one row from another: key = [&quot;%1&quot;].</source>
        <translation>请指定用于区分各行的字段：key = [&quot;%1&quot;]。</translation>
    </message>
    <message>
        <source>The mapping %1 joins several files. Join the tables in a query instead.</source>
        <translation>映射 %1 关联了多个文件。请改为在查询中关联各表。</translation>
    </message>
    <message>
        <source>The table %1 has no column %2. A query can give its columns other names.</source>
        <translation>表 %1 没有列 %2。可以用查询为列另取名称。</translation>
    </message>
    <message>
        <source>The packet is no longer at the receiver&apos;s, and will be delivered again.</source>
        <translation>数据包已不在接收方处，将重新投递。</translation>
    </message>
    <message>
        <source>The packet is delivered.</source>
        <translation>数据包已送达。</translation>
    </message>
    <message>
        <source>The receiver has imported the packet.</source>
        <translation>接收方已导入该数据包。</translation>
    </message>
    <message>
        <source>The packet is withdrawn.</source>
        <translation>数据包已撤回。</translation>
    </message>
    <message>
        <source>%1 is none of the site&apos;s mappings, or a second list of scans.</source>
        <translation>%1 不是本站点的映射，或是重复的扫描件清单。</translation>
    </message>
    <message>
        <source>%1 is no number.</source>
        <translation>%1 不是数字。</translation>
    </message>
    <message>
        <source>Name a folder, sftp://user@host/folder or ftps://user@host/folder.</source>
        <translation>请填写文件夹、sftp://user@host/folder 或 ftps://user@host/folder。</translation>
    </message>
    <message>
        <source>This URL takes no password, and only the options %1.</source>
        <translation>此 URL 不能含密码，且只接受选项 %1。</translation>
    </message>
    <message>
        <source>the file did not arrive whole</source>
        <translation>文件未完整送达</translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>抽取</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Transferring</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The setting %1.%2 must name a folder that is there.</source>
        <translation>设置 %1.%2 必须指向一个已存在的文件夹。</translation>
    </message>
    <message>
        <source>Extracted</source>
        <translation>已抽取</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已处理</translation>
    </message>
    <message>
        <source>Faults: %1.</source>
        <translation>问题 %1 项。</translation>
    </message>
    <message>
        <source>Checked: %1 rows, %2 scans.</source>
        <translation>已检测 %1 行记录、%2 份扫描件。</translation>
    </message>
    <message>
        <source>Nothing was due.</source>
        <translation>没有需要处理的内容。</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>已写入：%1</translation>
    </message>
    <message>
        <source>The whole archive</source>
        <translation>整个档案库</translation>
    </message>
    <message>
        <source>Move to the cold store</source>
        <translation>迁入冷存储</translation>
    </message>
    <message>
        <source>Recall from the cold store</source>
        <translation>从冷存储回迁</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Go on although an earlier packet of the sender has not come.</source>
        <translation>即使发送方更早的数据包未到，也继续导入。</translation>
    </message>
    <message>
        <source>The option --%1 takes a day, like 2014-06-09.</source>
        <translation>选项 --%1 需要一个日期，如 2014-06-09。</translation>
    </message>
    <message>
        <source>Keep a server&apos;s password, read from standard input, in the keychain.</source>
        <translation>从标准输入读取服务器密码，存入密钥环。</translation>
    </message>
    <message>
        <source>The reports are receipt, register and audit.</source>
        <translation>可生成的报告有 receipt、register 和 audit。</translation>
    </message>
    <message>
        <source>KIND [WHICH]</source>
        <translation>种类 [对象]</translation>
    </message>
    <message>
        <source>Write a packet&apos;s receipt, a month&apos;s register or an audit.</source>
        <translation>生成数据包的移交接收单、月度登记表或检测报告。</translation>
    </message>
    <message>
        <source>Name dossiers or runs, or else a table.</source>
        <translation>请指定案卷或批次，或者指定一个表。</translation>
    </message>
    <message>
        <source>[DOSSIER...]</source>
        <translation>[案卷...]</translation>
    </message>
    <message>
        <source>Write dossiers with their scans as a BagIt bag, or a table as a workbook.</source>
        <translation>把案卷及其扫描件导出为 BagIt 包，或把表导出为工作簿。</translation>
    </message>
    <message>
        <source>The new folder for the bag, or the .xlsx file for the table.</source>
        <translation>存放 BagIt 包的新文件夹，或存放表的 .xlsx 文件。</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>All dossiers that these runs brought.</source>
        <translation>这些批次带来的全部案卷。</translation>
    </message>
    <message>
        <source>This whole table, instead of dossiers.</source>
        <translation>导出整个表，而不是案卷。</translation>
    </message>
    <message>
        <source>[FILE]</source>
        <translation>[文件]</translation>
    </message>
    <message>
        <source>Describe a file&apos;s or a table&apos;s columns, and say what would not fit.</source>
        <translation>分析文件或表的各列，并指出无法装入的内容。</translation>
    </message>
    <message>
        <source>The table to describe, instead of a file.</source>
        <translation>要分析的表（代替文件）。</translation>
    </message>
    <message>
        <source>Its database. Default: the site&apos;s archive.</source>
        <translation>所在的数据库。默认：本站点的档案库。</translation>
    </message>
    <message>
        <source>The table that the rows are to fit.</source>
        <translation>这些行将要装入的表。</translation>
    </message>
    <message>
        <source>Write the settings, mappings, journal and run records into a zip file.</source>
        <translation>把设置、映射、运行日志库和批次记录写入一个 zip 文件。</translation>
    </message>
    <message>
        <source>The site %1 is restored. It needs its archive at %2 and its picture store at %3.</source>
        <translation>站点 %1 已恢复。它需要位于 %2 的档案库和位于 %3 的影像库。</translation>
    </message>
    <message>
        <source>Make the site from a backup.</source>
        <translation>从备份恢复站点。</translation>
    </message>
    <message>
        <source>The report&apos;s file: .html, or .xlsx for a spreadsheet.</source>
        <translation>报告文件：.html，或供电子表格使用的 .xlsx。</translation>
    </message>
    <message>
        <source>The report&apos;s language: zh or en.</source>
        <translation>报告的语言：zh 或 en。</translation>
    </message>
    <message>
        <source>--deliver and --resend build no packet, and take no other option.</source>
        <translation>--deliver 和 --resend 不生成数据包，也不能与其他选项同用。</translation>
    </message>
    <message>
        <source>Every packet has its receipt.</source>
        <translation>所有数据包均已收到回执。</translation>
    </message>
    <message>
        <source>Packets without a receipt: %1. Delivered of these: %2.</source>
        <translation>%1 个数据包尚无回执，其中 %2 个已送达。</translation>
    </message>
    <message>
        <source>Build the next packet from the business system, and send it.</source>
        <translation>从业务系统生成下一个数据包并发送。</translation>
    </message>
    <message>
        <source>Send this day&apos;s rows again, under a new number.</source>
        <translation>以新的序号重新发送这一天的记录。</translation>
    </message>
    <message>
        <source>DAY</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Leave the packet in the outbox.</source>
        <translation>把数据包留在发送目录中。</translation>
    </message>
    <message>
        <source>Build nothing; fetch the receipts and deliver what waits.</source>
        <translation>不生成数据包；只收取回执，并投递待发的数据包。</translation>
    </message>
    <message>
        <source>The same, and deliver again what has had no answer.</source>
        <translation>同上，并重新投递尚无答复的数据包。</translation>
    </message>
    <message>
        <source>A recall has no dry run.</source>
        <translation>回迁没有试运行。</translation>
    </message>
    <message>
        <source>Move old days of scans and packets to the cold store, or back.</source>
        <translation>把较早的扫描件和数据包按天迁入冷存储，或回迁。</translation>
    </message>
    <message>
        <source>The cold store. Default: as the settings say.</source>
        <translation>冷存储的位置。默认：按设置。</translation>
    </message>
    <message>
        <source>Move what was imported so many days ago or earlier.</source>
        <translation>迁移导入已满这么多天的数据。</translation>
    </message>
    <message>
        <source>DAYS</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Move the oldest days while the disk is fuller than this.</source>
        <translation>磁盘使用率高于此值时，从最早的一天起迁移。</translation>
    </message>
    <message>
        <source>PERCENT</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>Bring this day back to the fast store.</source>
        <translation>把这一天回迁到在线存储。</translation>
    </message>
    <message>
        <source>Show the use of each store, and when the disk will be full.</source>
        <translation>显示各存储的用量，以及磁盘何时写满。</translation>
    </message>
    <message>
        <source>[RUN]</source>
        <translation>[批次]</translation>
    </message>
    <message>
        <source>Audit one run, some days, or the whole archive.</source>
        <translation>检测一个批次、若干天或整个档案库。</translation>
    </message>
    <message>
        <source>Only what was imported on this day or later.</source>
        <translation>只检测这一天及以后导入的数据。</translation>
    </message>
    <message>
        <source>Only what was imported on this day or earlier.</source>
        <translation>只检测这一天及以前导入的数据。</translation>
    </message>
    <message>
        <source>Also decode each scan, and hash each kept packet.</source>
        <translation>同时解码每份扫描件，并校验每个留存数据包的摘要。</translation>
    </message>
    <message>
        <source>Rows of each run&apos;s tables to compare with its packet. Default: 20.</source>
        <translation>每个批次的每个表抽取多少行与数据包比对。默认：20。</translation>
    </message>
    <message>
        <source>Put lost and damaged scans back from their kept packets.</source>
        <translation>从留存的数据包恢复丢失或损坏的扫描件。</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>%1 is neither in the inbox nor held.</source>
        <translation>%1 既不在接收目录中，也不是暂扣的数据包。</translation>
    </message>
    <message>
        <source>A row that was corrected or sent again counts in each packet that brought it, with its amount. These are not the archive&apos;s own totals.</source>
        <translation>被更正或重发的记录，连同其金额，在每个带来它的数据包中各计一次。因此这不是档案库现存的合计。</translation>
    </message>
    <message>
        <source>Amount received</source>
        <translation>接收金额</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>What these packets brought</source>
        <translation>各数据包的接收情况合计</translation>
    </message>
    <message>
        <source>Left unchecked</source>
        <translation>未检测</translation>
    </message>
    <message>
        <source>The source has no table %1.</source>
        <translation>源数据库中没有表 %1。</translation>
    </message>
    <message>
        <source>%1 has not come yet.</source>
        <translation>%1 尚未到来。</translation>
    </message>
    <message>
        <source>Each table and query can be read, and the place to send to answers.</source>
        <translation>各表和查询均可读取，发送目标可以访问。</translation>
    </message>
    <message>
        <source>the folder is not there</source>
        <translation>文件夹不存在</translation>
    </message>
    <message>
        <source>Days: %1, from %2 to %3, with %4.</source>
        <translation>共 %1 天（%2 至 %3），%4。</translation>
    </message>
    <message>
        <source>%1 (checked: %2, faults: %3)</source>
        <translation>%1（检测 %2 项，问题 %3 项）</translation>
    </message>
    <message>
        <source>The expression is not UTF-8 text.</source>
        <translation>表达式不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>No table of the source is chosen. It has: %1.</source>
        <translation>没有选中来源库的任何表。它有：%1。</translation>
    </message>
    <message>
        <source>Name a file or --table, not both. The table that a file is to fit is --into.</source>
        <translation>文件和 --table 只能给出一个。要检查文件是否适合某个表，请用 --into。</translation>
    </message>
    <message>
        <source>In the outbox:</source>
        <translation>发件箱中：</translation>
    </message>
    <message>
        <source>more than %1 follow its end</source>
        <translation>其结尾之后还有超过 %1 的内容</translation>
    </message>
    <message>
        <source>Take an import or a load back.</source>
        <translation>撤销一次导入或装载。</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>This is a demo site</source>
        <translation>这是演示站点</translation>
    </message>
    <message>
        <source>Archive database</source>
        <translation>档案数据库</translation>
    </message>
    <message>
        <source>Encoding of text files</source>
        <translation>文本文件的编码</translation>
    </message>
    <message>
        <source>Encoding of file names, if different</source>
        <translation>文件名的编码（如不同）</translation>
    </message>
    <message>
        <source>Program for solid RAR 4</source>
        <translation>固实 RAR 4 的解压程序</translation>
    </message>
    <message>
        <source>Minutes that a packet may take to arrive</source>
        <translation>数据包传输的最长时间（分钟）</translation>
    </message>
    <message>
        <source>Seconds to wait for a lock</source>
        <translation>等待锁的时间（秒）</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>接收目录</translation>
    </message>
    <message>
        <source>Imported packets</source>
        <translation>已导入的数据包</translation>
    </message>
    <message>
        <source>Held dossiers</source>
        <translation>暂扣的案卷</translation>
    </message>
    <message>
        <source>Packets set aside</source>
        <translation>搁置的数据包</translation>
    </message>
    <message>
        <source>Scans of undone runs</source>
        <translation>已撤销批次的扫描件</translation>
    </message>
    <message>
        <source>Midfiles</source>
        <translation>中间文件</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Picture store</source>
        <translation>影像库</translation>
    </message>
    <message>
        <source>Holiday calendars</source>
        <translation>节假日表</translation>
    </message>
    <message>
        <source>Earlier versions of settings</source>
        <translation>设置的历史版本</translation>
    </message>
    <message>
        <source>Journal file</source>
        <translation>运行记录文件</translation>
    </message>
    <message>
        <source>List of imported packets</source>
        <translation>已导入数据包清单</translation>
    </message>
    <message>
        <source>Import every day at, like 12:00, 18:30</source>
        <translation>每日导入时间，如 12:00, 18:30</translation>
    </message>
    <message>
        <source>Import as soon as a packet arrives</source>
        <translation>数据包一到即导入</translation>
    </message>
    <message>
        <source>Minutes until a postponed import is tried again</source>
        <translation>导入推迟后的重试间隔（分钟）</translation>
    </message>
    <message>
        <source>Hours until a working day counts as missing (0: never)</source>
        <translation>工作日多少小时后算作缺包（0：不检查）</translation>
    </message>
    <message>
        <source>Mail server, like smtp://host:25</source>
        <translation>邮件服务器，如 smtp://host:25</translation>
    </message>
    <message>
        <source>From</source>
        <translation>发件人</translation>
    </message>
    <message>
        <source>To</source>
        <translation>收件人</translation>
    </message>
    <message>
        <source>User name, if the server asks for one</source>
        <translation>用户名（如服务器要求）</translation>
    </message>
    <message>
        <source>Members in a packet</source>
        <translation>包内文件数</translation>
    </message>
    <message>
        <source>Unpacked size in MB</source>
        <translation>解压后大小（MB）</translation>
    </message>
    <message>
        <source>Length of a line in KB</source>
        <translation>单行长度（KB）</translation>
    </message>
    <message>
        <source>Spreadsheets to load</source>
        <translation>待装载的表格</translation>
    </message>
    <message>
        <source>Definitions of syncs</source>
        <translation>同步定义</translation>
    </message>
    <message>
        <source>Shadows of tables</source>
        <translation>表的影子文件</translation>
    </message>
    <message>
        <source>Fetch packets from, like sftp://user@host/folder</source>
        <translation>从何处拉取数据包，如 sftp://user@host/folder</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>发送目录</translation>
    </message>
    <message>
        <source>Packets sent and confirmed</source>
        <translation>已发送并确认的数据包</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Audit every day at</source>
        <translation>每天检测的时间</translation>
    </message>
    <message>
        <source>Days that this audit looks back (0: everything)</source>
        <translation>检测最近多少天（0：全部）</translation>
    </message>
    <message>
        <source>This audit decodes each scan</source>
        <translation>检测时解码每份扫描件</translation>
    </message>
    <message>
        <source>Write the monthly register every day at</source>
        <translation>每天生成月度登记表的时间</translation>
    </message>
    <message>
        <source>Export the newly imported dossiers every day at</source>
        <translation>每天导出新导入案卷的时间</translation>
    </message>
    <message>
        <source>Folder for these exports</source>
        <translation>导出到的文件夹</translation>
    </message>
    <message>
        <source>Cold store</source>
        <translation>冷存储</translation>
    </message>
    <message>
        <source>Move days older than so many days (0: never)</source>
        <translation>迁移超过多少天的数据（0：不迁移）</translation>
    </message>
    <message>
        <source>Move the oldest days while the disk is fuller than, in percent (0: never)</source>
        <translation>磁盘使用率超过百分之多少时迁移最早的数据（0：不迁移）</translation>
    </message>
    <message>
        <source>Recall a day when one of its pages is opened</source>
        <translation>打开某天的页面时回迁该天</translation>
    </message>
    <message>
        <source>Days that a recalled day stays</source>
        <translation>回迁后保留的天数</translation>
    </message>
    <message>
        <source>Move every day at</source>
        <translation>每天迁移的时间</translation>
    </message>
    <message>
        <source>Folder for backups</source>
        <translation>备份文件夹</translation>
    </message>
    <message>
        <source>Back up every day at</source>
        <translation>每天备份的时间</translation>
    </message>
    <message>
        <source>File or database to profile</source>
        <translation>要剖析的文件或数据库</translation>
    </message>
    <message>
        <source>Its table</source>
        <translation>其中的表</translation>
    </message>
    <message>
        <source>The archive&apos;s table that it is to fit</source>
        <translation>将要装入的档案库表</translation>
    </message>
    <message>
        <source>Profile every day at</source>
        <translation>每天剖析的时间</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::AlertMonitor</name>
    <message>
        <source>Exception alerts</source>
        <translation>异常告警</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>What failed</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Nothing needs you.</source>
        <translation>没有需要处理的事项。</translation>
    </message>
    <message>
        <source>Show the line</source>
        <translation>查看出错行</translation>
    </message>
    <message>
        <source>All faults</source>
        <translation>全部问题</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认告警</translation>
    </message>
    <message>
        <source>(and %1 more)</source>
        <translation>（另有 %1 条）</translation>
    </message>
    <message>
        <source>Where: %1.</source>
        <translation>位置：%1。</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>处理办法：%1</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::AuditPanel</name>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The whole archive</source>
        <translation>整个档案库</translation>
    </message>
    <message>
        <source>Imported between</source>
        <translation>导入日期范围</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>单个批次</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>起始日</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>截止日</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Also decode each scan</source>
        <translation>同时解码每份扫描件</translation>
    </message>
    <message>
        <source>Audits</source>
        <translation>检测记录</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The archive has not been audited yet.</source>
        <translation>档案库尚未检测过。</translation>
    </message>
    <message>
        <source>An audit&apos;s report appears here.</source>
        <translation>检测报告将显示在这里。</translation>
    </message>
    <message>
        <source>&amp;Audit</source>
        <translation>开始检测(&amp;A)</translation>
    </message>
    <message>
        <source>Audit and &amp;restore…</source>
        <translation>检测并恢复(&amp;R)…</translation>
    </message>
    <message>
        <source>Restore lost and damaged scans?</source>
        <translation>恢复丢失或损坏的扫描件？</translation>
    </message>
    <message>
        <source>Each is taken from its kept packet, if it has the right digest there. A damaged file is moved to the folder for undone runs.</source>
        <translation>每份扫描件都取自留存的数据包，且摘要必须正确。损坏的文件会移到已撤销批次的文件夹中。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::BalanceTable</name>
    <message>
        <source>Sent and stored</source>
        <translation>发送与入库对账</translation>
    </message>
    <message>
        <source>Business</source>
        <translation>业务</translation>
    </message>
    <message>
        <source>Rows sent</source>
        <translation>发送行数</translation>
    </message>
    <message>
        <source>Rows stored</source>
        <translation>入库行数</translation>
    </message>
    <message>
        <source>Money sent</source>
        <translation>发送金额</translation>
    </message>
    <message>
        <source>Money stored</source>
        <translation>入库金额</translation>
    </message>
    <message>
        <source>Pages sent</source>
        <translation>发送页数</translation>
    </message>
    <message>
        <source>Pages stored</source>
        <translation>入库页数</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Differs: changed since the import</source>
        <translation>不一致：导入后有改动</translation>
    </message>
    <message>
        <source>Agrees; %1 more rows are held</source>
        <translation>一致；另有 %1 行暂扣</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>All</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Reading the archive back…</source>
        <translation>正在从档案库回读核对…</translation>
    </message>
    <message>
        <source>The packet held no records.</source>
        <translation>数据包中没有记录。</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::Banner</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::CalendarStrip</name>
    <message>
        <source>The last days</source>
        <translation>最近几天</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>ddd d</source>
        <comment>a day in the calendar strip</comment>
        <translation>d日ddd</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::ChecksTab</name>
    <message>
        <source>Range, like 1..360</source>
        <translation>范围，如 1..360</translation>
    </message>
    <message>
        <source>Length, like 6..18</source>
        <translation>长度，如 6..18</translation>
    </message>
    <message>
        <source>Format, as a regular expression</source>
        <translation>格式（正则表达式）</translation>
    </message>
    <message>
        <source>In a code list</source>
        <translation>在代码表中</translation>
    </message>
    <message>
        <source>In another table, like loan.dkzh</source>
        <translation>在另一张表中，如 loan.dkzh</translation>
    </message>
    <message>
        <source>Condition, like dkqs &lt; ydkqs</source>
        <translation>条件，如 dkqs &lt; ydkqs</translation>
    </message>
    <message>
        <source>Not empty</source>
        <translation>非空</translation>
    </message>
    <message>
        <source>Resident ID number</source>
        <translation>居民身份证号码</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>校验方式</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>校验依据</translation>
    </message>
    <message>
        <source>If it fails</source>
        <translation>不通过时</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒收</translation>
    </message>
    <message>
        <source>Warn</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Only where</source>
        <translation>适用条件</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::ColumnsTab</name>
    <message>
        <source>Archive number</source>
        <translation>归档号</translation>
    </message>
    <message>
        <source>Money total</source>
        <translation>合计金额</translation>
    </message>
    <message>
        <source>Kind of paper</source>
        <translation>材料类型</translation>
    </message>
    <message>
        <source>Page count</source>
        <translation>页数</translation>
    </message>
    <message>
        <source>Business type</source>
        <translation>业务类型</translation>
    </message>
    <message>
        <source>Target column</source>
        <translation>目标列</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>主键</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>可检索</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>脱敏</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>If NULL</source>
        <translation>为 NULL 时</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Source fields</source>
        <translation>源字段</translation>
    </message>
    <message>
        <source>Source field</source>
        <translation>源字段</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>对应列</translation>
    </message>
    <message>
        <source>Name the fields under Source.</source>
        <translation>请在“数据源”中填写字段。</translation>
    </message>
    <message>
        <source>Target columns</source>
        <translation>目标列</translation>
    </message>
    <message>
        <source>Match by name</source>
        <translation>按名称匹配</translation>
    </message>
    <message>
        <source>(not used)</source>
        <translation>（未使用）</translation>
    </message>
    <message>
        <source>&amp;Rule for %1</source>
        <translation>%1 的规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Rule</source>
        <translation>规则(&amp;R)</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::ConfigPanel</name>
    <message>
        <source>Senders</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>Encoding of text files</source>
        <translation>文本文件的编码</translation>
    </message>
    <message>
        <source>Encoding of file names</source>
        <translation>文件名的编码</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard changes</source>
        <translation>放弃更改(&amp;D)</translation>
    </message>
    <message>
        <source>Import a holiday calendar…</source>
        <translation>导入节假日表…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Test the database</source>
        <translation>测试数据库</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Test the folders</source>
        <translation>测试文件夹</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>定时计划</translation>
    </message>
    <message>
        <source>Send a test mail</source>
        <translation>发送测试邮件</translation>
    </message>
    <message>
        <source>Alert mail</source>
        <translation>告警邮件</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限额</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史版本</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Without one, Monday to Friday are the working days.</source>
        <translation>没有节假日表时，周一至周五为工作日。</translation>
    </message>
    <message>
        <source>Calendars: %1</source>
        <translation>已有节假日表：%1</translation>
    </message>
    <message>
        <source>Read-only: only the administrator may change the settings.</source>
        <translation>只读：只有管理员可以更改设置。</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>未保存。%1</translation>
    </message>
    <message>
        <source>The settings are saved.</source>
        <translation>设置已保存。</translation>
    </message>
    <message>
        <source>Holiday calendar</source>
        <translation>节假日表</translation>
    </message>
    <message>
        <source>The holidays of %1 are imported.</source>
        <translation>已导入 %1 年的节假日表。</translation>
    </message>
    <message>
        <source>Run the doctor…</source>
        <translation>运行诊断…</translation>
    </message>
    <message>
        <source>Database password…</source>
        <translation>数据库密码…</translation>
    </message>
    <message>
        <source>What this site sends…</source>
        <translation>本站点的发送设置…</translation>
    </message>
    <message>
        <source>Audit and reports</source>
        <translation>检测与报告</translation>
    </message>
    <message>
        <source>Cold store</source>
        <translation>冷存储</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Data profile</source>
        <translation>数据剖析</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::Console</name>
    <message>
        <source>No packet is waiting in the inbox.</source>
        <translation>接收目录中没有待导入的数据包。</translation>
    </message>
    <message>
        <source>The receipts are fetched, and what could be delivered is delivered.</source>
        <translation>回执已收取，能投递的数据包均已投递。</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::DefinitionDialog</name>
    <message>
        <source>The file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>未保存：%1</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::DoctorDialog</name>
    <message>
        <source>Doctor</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Checks that failed: %1.</source>
        <translation>未通过的检查：%1 项。</translation>
    </message>
    <message>
        <source>No check failed.</source>
        <translation>没有未通过的检查。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>重新检查(&amp;A)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::DossierPanel</name>
    <message>
        <source>Archive number, name, ID number, contract number or loan account, in full</source>
        <translation>完整的归档号、姓名、身份证号、合同号或贷款账号</translation>
    </message>
    <message>
        <source>Records found</source>
        <translation>找到的记录</translation>
    </message>
    <message>
        <source>Archive number</source>
        <translation>归档号</translation>
    </message>
    <message>
        <source>Business</source>
        <translation>业务</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Type what you know, and press Enter.</source>
        <translation>请输入已知的信息，然后按回车键。</translation>
    </message>
    <message>
        <source>The dossier&apos;s rows</source>
        <translation>案卷的数据行</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>扫描页</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>查询(&amp;S)</translation>
    </message>
    <message>
        <source>No record matches. The name or number has to be typed in full.</source>
        <translation>没有匹配的记录。姓名或号码须完整输入。</translation>
    </message>
    <message>
        <source>Records found: %1.</source>
        <translation>找到 %1 条记录。</translation>
    </message>
    <message>
        <source>These are the first %1 records. Search by a number to narrow them.</source>
        <translation>仅显示前 %1 条记录。按号码查询可缩小范围。</translation>
    </message>
    <message>
        <source>Not from a packet of this site</source>
        <translation>并非来自本站点的数据包</translation>
    </message>
    <message>
        <source>From the packet %1</source>
        <translation>来自数据包 %1</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::GridEditor</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::HistoryView</name>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存时间</translation>
    </message>
    <message>
        <source>By</source>
        <translation>保存人</translation>
    </message>
    <message>
        <source>No version has been saved here yet.</source>
        <translation>尚未在此保存过版本。</translation>
    </message>
    <message>
        <source>Changes since that version</source>
        <translation>该版本之后的更改</translation>
    </message>
    <message>
        <source>Go back to this version</source>
        <translation>恢复到此版本</translation>
    </message>
    <message>
        <source>(as found in the file)</source>
        <translation>（文件中原有的内容）</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::HomePage</name>
    <message>
        <source>Is today archived?</source>
        <translation>今天归档了吗？</translation>
    </message>
    <message>
        <source>What needs me?</source>
        <translation>有什么要我处理？</translation>
    </message>
    <message>
        <source>When is the next run?</source>
        <translation>下次何时导入？</translation>
    </message>
    <message>
        <source>Import today</source>
        <translation>导入今日数据</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing has been imported today.</source>
        <translation>今日尚未导入任何数据。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The site cannot be read</source>
        <translation>无法读取站点</translation>
    </message>
    <message>
        <source>Being imported</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>No</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Some dossiers are held.</source>
        <translation>部分案卷已暂扣。</translation>
    </message>
    <message>
        <source>A packet did not go in.</source>
        <translation>有数据包未能导入。</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>尚未归档</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>Packets: %1. Rows: %2. Pages: %3.</source>
        <translation>数据包 %1 个，数据 %2 行，扫描件 %3 页。</translation>
    </message>
    <message>
        <source>Nothing has arrived</source>
        <translation>尚未收到数据</translation>
    </message>
    <message>
        <source>No packet is waiting in the inbox.</source>
        <translation>接收目录中没有待导入的数据包。</translation>
    </message>
    <message>
        <source>Alerts: %1</source>
        <translation>%1 条告警</translation>
    </message>
    <message>
        <source>The newest is about %1.</source>
        <translation>最新一条涉及 %1。</translation>
    </message>
    <message>
        <source>A packet</source>
        <translation>有数据包待处理</translation>
    </message>
    <message>
        <source>See the failed and held ones under Packets.</source>
        <translation>请在“数据包”页查看失败和暂扣的数据包。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>没有</translation>
    </message>
    <message>
        <source>There are no open alerts.</source>
        <translation>没有未确认的告警。</translation>
    </message>
    <message>
        <source>Packets are imported as they arrive.</source>
        <translation>数据包一到即导入。</translation>
    </message>
    <message>
        <source>It runs while this program does.</source>
        <translation>须保持本程序运行。</translation>
    </message>
    <message>
        <source>Today at %1</source>
        <translation>今天 %1</translation>
    </message>
    <message>
        <source>Tomorrow at %1</source>
        <translation>明天 %1</translation>
    </message>
    <message>
        <source>When a packet arrives</source>
        <translation>数据包到达时</translation>
    </message>
    <message>
        <source>When you click</source>
        <translation>手动导入</translation>
    </message>
    <message>
        <source>No time is set under Settings.</source>
        <translation>“设置”中未指定导入时间。</translation>
    </message>
    <message>
        <source>Takes every packet that waits in the inbox. You can also drop a packet on this window.</source>
        <translation>导入接收目录中所有待导入的数据包。也可以把数据包拖放到本窗口。</translation>
    </message>
    <message>
        <source>Rolling back</source>
        <translation>正在回滚</translation>
    </message>
    <message>
        <source>%1 rows, %2 scans</source>
        <translation>%1 行，%2 个扫描件</translation>
    </message>
    <message>
        <source>Is today sent?</source>
        <translation>今日是否已发送？</translation>
    </message>
    <message>
        <source>Send today</source>
        <translation>发送今日数据</translation>
    </message>
    <message>
        <source>The last was %1.</source>
        <translation>上一个是 %1。</translation>
    </message>
    <message>
        <source>Packets sent</source>
        <translation>已发送的数据包</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>扫描件</translation>
    </message>
    <message>
        <source>Nothing has been sent yet.</source>
        <translation>尚未发送过数据包。</translation>
    </message>
    <message>
        <source>Not yet sent</source>
        <translation>尚未发送</translation>
    </message>
    <message>
        <source>Sends what is new or changed in the business system.</source>
        <translation>发送业务系统中新增或变更的数据。</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::ListsTab</name>
    <message>
        <source>Code lists</source>
        <translation>代码表</translation>
    </message>
    <message>
        <source>Code list</source>
        <translation>代码表</translation>
    </message>
    <message>
        <source>From a CSV file</source>
        <translation>取自 CSV 文件</translation>
    </message>
    <message>
        <source>From a table</source>
        <translation>取自数据库表</translation>
    </message>
    <message>
        <source>Code column</source>
        <translation>代码列</translation>
    </message>
    <message>
        <source>Value column</source>
        <translation>值列</translation>
    </message>
    <message>
        <source>Unknown code</source>
        <translation>未知代码</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒收</translation>
    </message>
    <message>
        <source>Gives NULL</source>
        <translation>置为 NULL</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>保持原值</translation>
    </message>
    <message>
        <source>Or gives</source>
        <translation>或改为</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>含义</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::LoadChoices</name>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>A new table, named:</source>
        <translation>新建表，名称：</translation>
    </message>
    <message>
        <source>Name of the new table</source>
        <translation>新表的名称</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>GB18030 or GBK, as Excel on Chinese Windows saves it</source>
        <translation>GB18030 或 GBK（中文 Windows 上的 Excel 所用）</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>按文件判断</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Point: 1,234.50</source>
        <translation>点号：1,234.50</translation>
    </message>
    <message>
        <source>Comma: 1.234,50</source>
        <translation>逗号：1.234,50</translation>
    </message>
    <message>
        <source>Order of dates</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Day first: 25/04/2014</source>
        <translation>日在前：25/04/2014</translation>
    </message>
    <message>
        <source>Month first: 04/25/2014</source>
        <translation>月在前：04/25/2014</translation>
    </message>
    <message>
        <source>Short year first: 14/04/25</source>
        <translation>两位年份在前：14/04/25</translation>
    </message>
    <message>
        <source>Day first, short year: 25/04/14</source>
        <translation>日在前，两位年份：25/04/14</translation>
    </message>
    <message>
        <source>Month first, short year: 04/25/14</source>
        <translation>月在前，两位年份：04/25/14</translation>
    </message>
    <message>
        <source>All &amp;options</source>
        <translation>全部选项(&amp;O)</translation>
    </message>
    <message>
        <source>Row of the headings</source>
        <translation>表头所在行</translation>
    </message>
    <message>
        <source>Change the choices for this load.</source>
        <translation>请修改本次装载的选项。</translation>
    </message>
    <message>
        <source>Choose one under &quot;Sheet&quot;.</source>
        <translation>请在“工作表”中选择一个。</translation>
    </message>
    <message>
        <source>Check the file, or choose another sheet.</source>
        <translation>请检查文件，或选择其他工作表。</translation>
    </message>
    <message>
        <source>Choose another &quot;Encoding&quot;, until the preview is readable. It is usually GB18030.</source>
        <translation>请更换“编码”，直到预览中的文字正常。通常是 GB18030。</translation>
    </message>
    <message>
        <source>Choose the &quot;Separator&quot;.</source>
        <translation>请选择“分隔符”。</translation>
    </message>
    <message>
        <source>Give the &quot;Row of the headings&quot;, or 0 if the file has none.</source>
        <translation>请填写“表头所在行”；没有表头则填 0。</translation>
    </message>
    <message>
        <source>Choose the &quot;Decimal mark&quot;.</source>
        <translation>请选择“小数点”。</translation>
    </message>
    <message>
        <source>Choose the &quot;Order of dates&quot;.</source>
        <translation>请选择“日期顺序”。</translation>
    </message>
    <message>
        <source>Choose its column under &quot;Goes to&quot;, or leave it out.</source>
        <translation>请在“装入列”中为它选择一列，或选择“略过”。</translation>
    </message>
    <message>
        <source>Choose it for one of the headings under &quot;Goes to&quot;, or add it to the file.</source>
        <translation>请在“装入列”中把某个表头对应到此列，或在文件中补上此列。</translation>
    </message>
    <message>
        <source>If the file is a correction, tick &quot;Replace rows that differ&quot;.</source>
        <translation>如果此文件用于更正，请勾选“替换不一致的行”。</translation>
    </message>
    <message>
        <source>The one that holds data</source>
        <translation>有数据的那一个</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::LoadColumns</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>装入列</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>略过</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::LoadDialog</name>
    <message>
        <source>Files to load</source>
        <translation>待装载的文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存时间</translation>
    </message>
    <message>
        <source>The folder holds no spreadsheet.</source>
        <translation>文件夹中没有电子表格。</translation>
    </message>
    <message>
        <source>Earlier loads</source>
        <translation>装载记录</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Nothing has been loaded yet.</source>
        <translation>尚未装载任何数据。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Choose a file on the left.</source>
        <translation>请在左侧选择文件。</translation>
    </message>
    <message>
        <source>&amp;Replace rows that differ</source>
        <translation>替换不一致的行(&amp;R)</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>撤销(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Dry run</source>
        <translation>试运行(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Load…</source>
        <translation>装载(&amp;L)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Load a spreadsheet</source>
        <translation>装载电子表格</translation>
    </message>
    <message>
        <source>Another &amp;file…</source>
        <translation>其他文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Give the new table a name.</source>
        <translation>请为新表命名。</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>There are no rows to show.</source>
        <translation>没有可显示的行。</translation>
    </message>
    <message>
        <source>The first rows have no faults. A dry run checks them all.</source>
        <translation>开头各行没有问题。试运行可检查全部行。</translation>
    </message>
    <message>
        <source>Some headings have no column in the table.</source>
        <translation>有些表头在表中没有对应的列。</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>全部略过</translation>
    </message>
    <message>
        <source>The file cannot be loaded like this. The faults above say what to do.</source>
        <translation>此文件暂时无法装载，请按上面列出的问题处理。</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>处理办法：%1</translation>
    </message>
    <message>
        <source>The table %1 is made, and gets all the rows or none.</source>
        <translation>将新建表 %1。所有行要么全部装入，要么完全不装入。</translation>
    </message>
    <message>
        <source>The table %1 gets all the rows or none.</source>
        <translation>装入表 %1。所有行要么全部装入，要么完全不装入。</translation>
    </message>
    <message>
        <source>Archived rows that differ are replaced. Their old values are kept.</source>
        <translation>不一致的已归档行将被替换，旧值会保留。</translation>
    </message>
    <message>
        <source>Load %1?</source>
        <translation>装载 %1？</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>装载</translation>
    </message>
    <message>
        <source>Undo the load of %1?</source>
        <translation>撤销 %1 的装载？</translation>
    </message>
    <message>
        <source>Its rows leave the table, and replaced rows get their old values back. The table and the file stay.</source>
        <translation>它的行将从表中移除，被替换的行恢复旧值。表和文件都会保留。</translation>
    </message>
    <message>
        <source>Undo the load</source>
        <translation>撤销装载</translation>
    </message>
    <message>
        <source>Another job is running. Try again when it has ended.</source>
        <translation>另一个任务正在运行，请在它结束后重试。</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1：%2。%3</translation>
    </message>
    <message>
        <source>Would be: %1</source>
        <translation>预计：%1</translation>
    </message>
    <message>
        <source>Load it again…</source>
        <translation>再次装载…</translation>
    </message>
    <message>
        <source>Load %1 once more?</source>
        <translation>再次装载 %1？</translation>
    </message>
    <message>
        <source>A table without a key then holds each of its rows twice.</source>
        <translation>如果表没有主键，这些行将各出现两次。</translation>
    </message>
    <message>
        <source>Another job is running.</source>
        <translation>另一个任务正在运行。</translation>
    </message>
    <message>
        <source>Rolling back</source>
        <translation>正在回滚</translation>
    </message>
    <message>
        <source>%1: %2 rows</source>
        <translation>%1：%2 行</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::LoadLogPanel</name>
    <message>
        <source>Runs</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Nothing has been loaded yet.</source>
        <translation>尚未装载任何数据。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>装载</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>装载程序</translation>
    </message>
    <message>
        <source>This run loaded no table.</source>
        <translation>此批次未装载任何表。</translation>
    </message>
    <message>
        <source>No record was rejected.</source>
        <translation>没有被拒绝的记录。</translation>
    </message>
    <message>
        <source>The log&apos;s text</source>
        <translation>日志正文</translation>
    </message>
    <message>
        <source>The table&apos;s log</source>
        <translation>此表的日志</translation>
    </message>
    <message>
        <source>Rejects (double-click for the line)</source>
        <translation>被拒绝的记录（双击查看原始行）</translation>
    </message>
    <message>
        <source>Built-in loader</source>
        <translation>内置装载程序</translation>
    </message>
    <message>
        <source>The log ends without a summary.</source>
        <translation>日志结尾没有汇总。</translation>
    </message>
    <message>
        <source>The load stopped early.</source>
        <translation>装载提前中止。</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::LogMonitor</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Nothing has been logged yet.</source>
        <translation>暂无日志。</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::LogPanel</name>
    <message>
        <source>Only on</source>
        <translation>限定日期</translation>
    </message>
    <message>
        <source>Start of the packet&apos;s name</source>
        <translation>数据包名称的开头</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>警告和错误</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Text in the message</source>
        <translation>消息中的文字</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>No line matches.</source>
        <translation>没有匹配的日志。</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Lines found: %1.</source>
        <translation>找到 %1 条日志。</translation>
    </message>
    <message>
        <source>These are the newest %1 lines. Narrow the search to see older ones.</source>
        <translation>仅显示最新的 %1 条。缩小查询范围可查看更早的日志。</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Dossiers</source>
        <translation>案卷</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>SQLLDR log</source>
        <translation>SQLLDR 日志</translation>
    </message>
    <message>
        <source>Midfiles</source>
        <translation>中间文件</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Exception alerts</source>
        <translation>异常告警</translation>
    </message>
    <message>
        <source>Running processes</source>
        <translation>运行进程</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1：%2。%3</translation>
    </message>
    <message>
        <source>All %1 packets are done.</source>
        <translation>%1 个数据包已全部处理完毕。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Import %1?</source>
        <translation>要导入 %1 吗？</translation>
    </message>
    <message>
        <source>It goes into the archive %1, whole or not at all.</source>
        <translation>将导入档案库 %1：要么全部导入，要么完全不导入。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Import today</source>
        <translation>导入今日数据(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Dry run of all that waits</source>
        <translation>试运行所有待导入的数据包(&amp;D)</translation>
    </message>
    <message>
        <source>Import a &amp;packet…</source>
        <translation>导入数据包(&amp;P)…</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>&amp;Cancel the running job</source>
        <translation>取消当前任务(&amp;C)</translation>
    </message>
    <message>
        <source>Another &amp;site…</source>
        <translation>切换站点(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Reset the &amp;layout</source>
        <translation>重置布局(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>刷新(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Start when I log in</source>
        <translation>登录时自动启动(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>Arcferry %1 moves each day&apos;s records and scans into the archive, whole or not at all.</source>
        <translation>Arcferry %1 将每天的业务记录和扫描件导入档案库：要么全部导入，要么完全不导入。</translation>
    </message>
    <message>
        <source>&amp;Load a spreadsheet…</source>
        <translation>装载电子表格(&amp;L)…</translation>
    </message>
    <message>
        <source>Syncs</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>四性检测</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Data profile</source>
        <translation>数据剖析</translation>
    </message>
    <message>
        <source>Send &amp;today</source>
        <translation>发送今日数据(&amp;T)</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::MappingDialog</name>
    <message>
        <source>The mapping&apos;s text</source>
        <translation>映射的文本</translation>
    </message>
    <message>
        <source>&amp;Save as a new version</source>
        <translation>保存为新版本(&amp;S)</translation>
    </message>
    <message>
        <source>Mapping %1</source>
        <translation>映射 %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>Code lists</source>
        <translation>代码表</translation>
    </message>
    <message>
        <source>Parts of the mapping</source>
        <translation>映射的各部分</translation>
    </message>
    <message>
        <source>Text, with joins and routes</source>
        <translation>文本（含关联和分表）</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Mapping %1 (read-only)</source>
        <translation>映射 %1（只读）</translation>
    </message>
    <message>
        <source>The mapping is saved, and suits its table.</source>
        <translation>映射已保存，且与目标表相符。</translation>
    </message>
    <message>
        <source>The mapping suits its table. It is not saved yet.</source>
        <translation>映射与目标表相符，尚未保存。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>未保存。%1</translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation>不保存就关闭吗？</translation>
    </message>
    <message>
        <source>The changes to this mapping would be lost.</source>
        <translation>对此映射的更改将会丢失。</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>放弃更改</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::MappingPanel</name>
    <message>
        <source>Mappings</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>The site has no mapping.</source>
        <translation>本站点没有映射。</translation>
    </message>
    <message>
        <source>O&amp;pen…</source>
        <translation>打开(&amp;P)…</translation>
    </message>
    <message>
        <source>There is a mapping %1 already.</source>
        <translation>已存在名为 %1 的映射。</translation>
    </message>
    <message>
        <source>&amp;New from a sample file…</source>
        <translation>根据样例文件新建(&amp;N)…</translation>
    </message>
    <message>
        <source>Suits its table</source>
        <translation>与目标表相符</translation>
    </message>
    <message>
        <source>New mapping</source>
        <translation>新建映射</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Sample text file</source>
        <translation>样例文本文件</translation>
    </message>
    <message>
        <source>Table in the archive</source>
        <translation>档案库中的表</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Propose a mapping</source>
        <translation>生成映射草稿</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::MidfilePanel</name>
    <message>
        <source>Midfiles</source>
        <translation>中间文件</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>No failed run has left files.</source>
        <translation>没有失败批次留下的文件。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Clear this run&apos;s files…</source>
        <translation>清理此批次的文件(&amp;C)…</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Read as %1. Bytes that do not fit are shown like \xFF.</source>
        <translation>按 %1 编码读取。不符合编码的字节以 \xFF 的形式显示。</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>按 %1 编码读取。</translation>
    </message>
    <message>
        <source>Clear the midfiles of %1?</source>
        <translation>要清理 %1 的中间文件吗？</translation>
    </message>
    <message>
        <source>They are only unpacked copies. The packet and the archive stay as they are.</source>
        <translation>它们只是解压出的副本，数据包和档案库不受影响。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清理</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::PacketPanel</name>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>All states</source>
        <translation>全部状态</translation>
    </message>
    <message>
        <source>Part of the packet&apos;s name</source>
        <translation>数据包名称的一部分</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>最近运行</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>扫描件</translation>
    </message>
    <message>
        <source>Time taken</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Time against size</source>
        <translation>用时与大小的关系</translation>
    </message>
    <message>
        <source>Time against the number of scans</source>
        <translation>用时与扫描件数量的关系</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>详情(&amp;D)</translation>
    </message>
    <message>
        <source>Dr&amp;y run</source>
        <translation>试运行(&amp;Y)</translation>
    </message>
    <message>
        <source>Import or &amp;retry</source>
        <translation>导入或重试(&amp;R)</translation>
    </message>
    <message>
        <source>Su&amp;persede…</source>
        <translation>更正导入(&amp;P)…</translation>
    </message>
    <message>
        <source>Import %1 as a correction?</source>
        <translation>要将 %1 作为更正导入吗？</translation>
    </message>
    <message>
        <source>Archived rows and pages that differ are replaced. The old ones are kept, and an undo brings them back.</source>
        <translation>内容不同的已归档行和扫描页将被替换。旧内容会保留，撤销即可恢复。</translation>
    </message>
    <message>
        <source>Supersede</source>
        <translation>更正导入</translation>
    </message>
    <message>
        <source>&amp;Hold faulty dossiers…</source>
        <translation>暂扣问题案卷(&amp;H)…</translation>
    </message>
    <message>
        <source>Import %1 without its faulty dossiers?</source>
        <translation>要跳过有问题的案卷，导入 %1 的其余部分吗？</translation>
    </message>
    <message>
        <source>Each faulty dossier is held back whole, in a packet of its own that can be mended and imported later.</source>
        <translation>有问题的案卷将整卷暂扣，另存为数据包，修正后可再导入。</translation>
    </message>
    <message>
        <source>Hold and import</source>
        <translation>暂扣并导入</translation>
    </message>
    <message>
        <source>Set &amp;aside…</source>
        <translation>搁置(&amp;A)…</translation>
    </message>
    <message>
        <source>Set %1 aside?</source>
        <translation>要搁置 %1 吗？</translation>
    </message>
    <message>
        <source>It is moved out of the inbox without being imported, and the sender&apos;s later days go on.</source>
        <translation>它将被移出接收目录，不予导入；该发送方之后的数据可继续导入。</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>搁置</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>撤销(&amp;U)…</translation>
    </message>
    <message>
        <source>Undo the import of %1?</source>
        <translation>要撤销 %1 的导入吗？</translation>
    </message>
    <message>
        <source>Its rows leave the archive, replaced rows get their old values back, and its scans move to the folder for undone runs. The packet is kept.</source>
        <translation>它的数据行将从档案库中删除，被替换的行恢复旧值，扫描件移至已撤销批次的文件夹。数据包本身会保留。</translation>
    </message>
    <message>
        <source>Undo the import</source>
        <translation>撤销导入</translation>
    </message>
    <message>
        <source>No packet has arrived yet. Drop one on this window to import it.</source>
        <translation>尚未收到数据包。把数据包拖放到本窗口即可导入。</translation>
    </message>
    <message>
        <source>No packet matches.</source>
        <translation>没有匹配的数据包。</translation>
    </message>
    <message>
        <source>Accept the &amp;gap…</source>
        <translation>跳过缺号(&amp;G)…</translation>
    </message>
    <message>
        <source>Import %1 although an earlier packet of its sender has not come?</source>
        <translation>发送方更早的数据包尚未到达，仍要导入 %1 吗？</translation>
    </message>
    <message>
        <source>Do this only if that packet is lost for good. Its day then has to be sent again.</source>
        <translation>仅当那个数据包确已无法找回时才这样做。之后需要重新发送那一天的数据。</translation>
    </message>
    <message>
        <source>Accept the gap</source>
        <translation>跳过缺号</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Send %1 again?</source>
        <translation>重新发送 %1？</translation>
    </message>
    <message>
        <source>That day&apos;s rows and scans go out as they are now, in a new packet. The archive adds nothing twice.</source>
        <translation>该日的记录和扫描件将按现状放入新的数据包发出。档案库不会重复添加。</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>重新发送</translation>
    </message>
    <message>
        <source>Deliver and fetch receipts</source>
        <translation>投递并收取回执</translation>
    </message>
    <message>
        <source>Send this day again…</source>
        <translation>重发这一天…</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::PageViewer</name>
    <message>
        <source>Pages</source>
        <translation>扫描页</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>扫描页</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>整页</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>%1 of %2: %3, from the packet %4</source>
        <translation>第 %1 页，共 %2 页：%3，来自数据包 %4</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::PasswordDialog</name>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>&amp;Keep in the keychain</source>
        <translation>存入密钥环(&amp;K)</translation>
    </message>
    <message>
        <source>Asking the keychain…</source>
        <translation>正在访问密钥环…</translation>
    </message>
    <message>
        <source>It is kept for this user&apos;s desktop only. An empty one removes it. A schedule that runs as a service needs ?password_file=PATH in the URL.</source>
        <translation>密码只保存在当前用户的桌面环境中，留空则删除。以服务方式运行的定时任务需在地址后加 ?password_file=路径。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::PreviewPane</name>
    <message>
        <source>Packet for the preview</source>
        <translation>用于预览的数据包</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Choose a packet to see what the mapping makes of it.</source>
        <translation>请选择数据包，查看映射的转换结果。</translation>
    </message>
    <message>
        <source>These rows have no faults.</source>
        <translation>这些行没有问题。</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Another packet…</source>
        <translation>其他数据包…</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>(NULL)</source>
        <translation>(NULL)</translation>
    </message>
    <message>
        <source>This packet has no file that the mapping reads.</source>
        <translation>此数据包中没有该映射读取的文件。</translation>
    </message>
    <message>
        <source>No row passes. See the faults.</source>
        <translation>没有任何行通过，请查看“问题”。</translation>
    </message>
    <message>
        <source>Faults (%1)</source>
        <translation>问题（%1）</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::ProcessMonitor</name>
    <message>
        <source>Running processes</source>
        <translation>运行进程</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已处理</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>No job is running.</source>
        <translation>没有正在运行的任务。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>%1 of %2 scans</source>
        <translation>%1 / %2 个扫描件</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Rolling back</source>
        <translation>正在回滚</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>约剩 %1</translation>
    </message>
    <message>
        <source>(started by another program)</source>
        <translation>（由另一个程序启动）</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::ProfilePanel</name>
    <message>
        <source>A file, or a database&apos;s URL; empty for the site&apos;s archive</source>
        <translation>文件或数据库 URL；留空表示本站点的档案库</translation>
    </message>
    <message>
        <source>Its table, or the sheet</source>
        <translation>其中的表或工作表</translation>
    </message>
    <message>
        <source>The archive&apos;s table that it is to fit, if any</source>
        <translation>将要装入的档案库表（可不填）</translation>
    </message>
    <message>
        <source>Encoding of a text file: UTF-8</source>
        <translation>文本文件的编码：UTF-8</translation>
    </message>
    <message>
        <source>The profile appears here: each column&apos;s type, empty and distinct values, range and longest value, and what would not fit. Nothing is changed.</source>
        <translation>剖析结果将显示在这里：每列的类型、空值数、不同值数、取值范围和最长值，以及无法装入的内容。不会改动任何数据。</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>开始剖析(&amp;P)</translation>
    </message>
    <message>
        <source>The profile is ready.</source>
        <translation>剖析已完成。</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::ReportPanel</name>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Monthly register</source>
        <translation>月度登记表</translation>
    </message>
    <message>
        <source>Hand-over receipt</source>
        <translation>档案移交接收单</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>No packet has been imported yet.</source>
        <translation>尚未导入任何数据包。</translation>
    </message>
    <message>
        <source>Archive numbers, with spaces or commas between</source>
        <translation>归档号，用空格或逗号分隔</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Dossiers as a &amp;bag…</source>
        <translation>案卷导出为 BagIt 包(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Table for a spreadsheet…</source>
        <translation>表导出为电子表格(&amp;T)…</translation>
    </message>
    <message>
        <source>The folder that gets the bag</source>
        <translation>存放 BagIt 包的文件夹</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::ReportView</name>
    <message>
        <source>The report&apos;s language</source>
        <translation>报告的语言</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>另存为 HTML…</translation>
    </message>
    <message>
        <source>Save for a spreadsheet…</source>
        <translation>另存为电子表格…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>已写入：%1</translation>
    </message>
    <message>
        <source>The rows shown</source>
        <translation>显示的行</translation>
    </message>
    <message>
        <source>Rows %1 to %2 of %3</source>
        <translation>第 %1 至 %2 行，共 %3 行</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::RuleEditor</name>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Empty: copy the field with the column&apos;s name. Or write it as in Oracle SQL: ROUND(fse / 100, 2)</source>
        <translation>留空则复制同名字段。也可按 Oracle SQL 的写法填写：ROUND(fse / 100, 2)</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::RunDialog</name>
    <message>
        <source>Faults</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>问题说明</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>There are no faults.</source>
        <translation>没有问题。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未变</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>暂扣</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Mapping version</source>
        <translation>映射版本</translation>
    </message>
    <message>
        <source>No table was read.</source>
        <translation>未读取任何表。</translation>
    </message>
    <message>
        <source>This run has nothing in the archive.</source>
        <translation>档案库中没有此批次的数据。</translation>
    </message>
    <message>
        <source>Show the line</source>
        <translation>查看出错行</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Sent and stored</source>
        <translation>发送与入库对账</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Dry run: nothing was changed</source>
        <translation>试运行：未做任何更改</translation>
    </message>
    <message>
        <source>Would be: %1</source>
        <translation>预计：%1</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>处理办法：%1</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::ScatterChart</name>
    <message>
        <source>Runs: %1</source>
        <translation>%1 个批次</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::SendingDialog</name>
    <message>
        <source>Sender</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>Business database</source>
        <translation>业务数据库</translation>
    </message>
    <message>
        <source>Path of a scan</source>
        <translation>扫描件路径</translation>
    </message>
    <message>
        <source>Send to</source>
        <translation>发送到</translation>
    </message>
    <message>
        <source>Every day at</source>
        <translation>每天运行时间</translation>
    </message>
    <message>
        <source>Hours between sweeps</source>
        <translation>全表比对间隔（小时）</translation>
    </message>
    <message>
        <source>Days to keep a confirmed packet</source>
        <translation>已确认数据包的保留天数</translation>
    </message>
    <message>
        <source>The older form (no header, GB18030), for a receiver that is not Arcferry</source>
        <translation>旧格式（无表头，GB18030），用于非 Arcferry 的接收方</translation>
    </message>
    <message>
        <source>Where each kind of file comes from</source>
        <translation>各类文件的数据来源</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Or a query</source>
        <translation>或查询</translation>
    </message>
    <message>
        <source>Key fields</source>
        <translation>主键字段</translation>
    </message>
    <message>
        <source>Column with the day</source>
        <translation>业务日期列</translation>
    </message>
    <message>
        <source>Time stamp</source>
        <translation>时间戳</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠量</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>发送设置</translation>
    </message>
    <message>
        <source>A folder, sftp://user@host/folder or ftps://user@host/folder</source>
        <translation>文件夹、sftp://user@host/folder 或 ftps://user@host/folder</translation>
    </message>
    <message>
        <source>Never; or like 02:00, 13:00</source>
        <translation>不定时；或如 02:00, 13:00</translation>
    </message>
    <message>
        <source>Database password…</source>
        <translation>数据库密码…</translation>
    </message>
    <message>
        <source>Server password…</source>
        <translation>服务器密码…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::SetupWizard</name>
    <message>
        <source>&amp;Try a demo, with invented packets</source>
        <translation>试用演示站点，使用虚构的数据包(&amp;T)</translation>
    </message>
    <message>
        <source>Set up &amp;our own folders and database</source>
        <translation>设置本单位的文件夹和数据库(&amp;O)</translation>
    </message>
    <message>
        <source>Open a site that &amp;exists</source>
        <translation>打开已有的站点(&amp;E)</translation>
    </message>
    <message>
        <source>The site&apos;s folder</source>
        <translation>站点文件夹</translation>
    </message>
    <message>
        <source>Inbox, where packets arrive</source>
        <translation>接收目录（数据包送达的位置）</translation>
    </message>
    <message>
        <source>Picture store</source>
        <translation>影像库</translation>
    </message>
    <message>
        <source>Archive database</source>
        <translation>档案数据库</translation>
    </message>
    <message>
        <source>Import every day at</source>
        <translation>每日导入时间</translation>
    </message>
    <message>
        <source>A real packet</source>
        <translation>真实的数据包</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The packet&apos;s first lines</source>
        <translation>数据包的前几行</translation>
    </message>
    <message>
        <source>Welcome to Arcferry</source>
        <translation>欢迎使用 Arcferry</translation>
    </message>
    <message>
        <source>Arcferry moves each day&apos;s records and scans into the archive, whole or not at all. A site is the folder that holds its settings, mappings and logs.</source>
        <translation>Arcferry 将每天的业务记录和扫描件导入档案库：要么全部导入，要么完全不导入。站点是存放其设置、映射和日志的文件夹。</translation>
    </message>
    <message>
        <source>How do you want to start?</source>
        <translation>您想如何开始？</translation>
    </message>
    <message>
        <source>Like 18:30. Empty: only when somebody clicks.</source>
        <translation>如 18:30。留空则只手动导入。</translation>
    </message>
    <message>
        <source>A name without a path lies in the site&apos;s folder. Tables that the database lacks are made.</source>
        <translation>不带路径的名称位于站点文件夹中。数据库中缺少的表会自动创建。</translation>
    </message>
    <message>
        <source>Folders and database</source>
        <translation>文件夹和数据库</translation>
    </message>
    <message>
        <source>Choose a packet from your sender, then the encoding in which its names read correctly. Older systems mostly write GB18030.</source>
        <translation>请选择发送方的一个数据包，再选择能正确显示其中姓名的编码。较早的系统大多使用 GB18030。</translation>
    </message>
    <message>
        <source>The sender&apos;s encoding</source>
        <translation>发送方的编码</translation>
    </message>
    <message>
        <source>This text is not %1. Try the other encoding.</source>
        <translation>此文本不是 %1 编码，请试试另一种编码。</translation>
    </message>
    <message>
        <source>The bytes fit %1. Please check that the names read correctly.</source>
        <translation>内容符合 %1 编码。请确认姓名显示正确。</translation>
    </message>
    <message>
        <source>Making the site…</source>
        <translation>正在创建站点…</translation>
    </message>
    <message>
        <source>Database password…</source>
        <translation>数据库密码…</translation>
    </message>
    <message>
        <source>Run the doctor…</source>
        <translation>运行诊断…</translation>
    </message>
    <message>
        <source>A server is written postgresql://USER@HOST:PORT/DATABASE, and likewise with mysql: or oracle:.</source>
        <translation>数据库服务器写作 postgresql://用户@主机:端口/数据库，mysql: 和 oracle: 的写法相同。</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::Shell</name>
    <message>
        <source>Quit Arcferry?</source>
        <translation>要退出 Arcferry 吗？</translation>
    </message>
    <message>
        <source>Scheduled imports run only while it is open. One that is missed is caught up at the next start.</source>
        <translation>定时导入只在程序运行时执行。错过的导入会在下次启动时补做。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Cancel the running job and quit?</source>
        <translation>要取消当前任务并退出吗？</translation>
    </message>
    <message>
        <source>The packet that is being imported is rolled back, and goes on waiting.</source>
        <translation>正在导入的数据包将回滚，并继续等待导入。</translation>
    </message>
    <message>
        <source>Cancel it and quit</source>
        <translation>取消任务并退出</translation>
    </message>
    <message>
        <source>Go on without saving the settings?</source>
        <translation>不保存设置就继续吗？</translation>
    </message>
    <message>
        <source>What you have changed on this page would be lost.</source>
        <translation>您在此页所做的修改将会丢失。</translation>
    </message>
    <message>
        <source>Go on without saving</source>
        <translation>不保存，继续</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::SourceDialog</name>
    <message>
        <source>Lines of the file</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::SourceTab</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Business records</source>
        <translation>业务记录</translation>
    </message>
    <message>
        <source>Summary of scans</source>
        <translation>扫描汇总</translation>
    </message>
    <message>
        <source>List of pages</source>
        <translation>扫描明细</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>File names</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Fields, in the file&apos;s order</source>
        <translation>字段（按文件中的顺序）</translation>
    </message>
    <message>
        <source>Take only rows where</source>
        <translation>行筛选条件</translation>
    </message>
    <message>
        <source>Field with the archive number</source>
        <translation>归档号所在的字段</translation>
    </message>
    <message>
        <source>Field with the scan&apos;s file name</source>
        <translation>扫描件文件名所在的字段</translation>
    </message>
    <message>
        <source>Separator (\t is a tab; empty is a comma)</source>
        <translation>分隔符（\t 表示制表符，留空为逗号）</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>If there is one</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>总是有</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>没有</translation>
    </message>
    <message>
        <source>Values may be in quotes</source>
        <translation>值可以带引号</translation>
    </message>
    <message>
        <source>Blanks around a value are padding</source>
        <translation>去掉值两端的填充空格</translation>
    </message>
    <message>
        <source>Fixed columns, as SQL*Plus spools them</source>
        <translation>定宽列（SQL*Plus spool 的输出格式）</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::StoragePanel</name>
    <message>
        <source>Use of the fast disk</source>
        <translation>在线存储磁盘的使用率</translation>
    </message>
    <message>
        <source>Use of the cold disk</source>
        <translation>冷存储磁盘的使用率</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>各天</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Imported on</source>
        <translation>导入日期</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>扫描件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Nothing has been imported yet.</source>
        <translation>尚未导入任何数据。</translation>
    </message>
    <message>
        <source>Dr&amp;y run</source>
        <translation>试运行(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Move the days that are due</source>
        <translation>迁移到期的数据(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Recall this day</source>
        <translation>回迁这一天(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Back up the site…</source>
        <translation>备份站点(&amp;B)…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>The site %1 is restored. Open it with File &gt; Another site.</source>
        <translation>站点 %1 已恢复。请通过“文件 &gt; 切换站点”打开。</translation>
    </message>
    <message>
        <source>The backup</source>
        <translation>备份文件</translation>
    </message>
    <message>
        <source>An empty folder for the site</source>
        <translation>存放站点的空文件夹</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::SyncDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标库</translation>
    </message>
    <message>
        <source>Only these tables</source>
        <translation>仅限这些表</translation>
    </message>
    <message>
        <source>Not these tables</source>
        <translation>排除这些表</translation>
    </message>
    <message>
        <source>Every day at</source>
        <translation>每天运行时间</translation>
    </message>
    <message>
        <source>Hours between sweeps</source>
        <translation>全表比对间隔（小时）</translation>
    </message>
    <message>
        <source>Tables with a stamp or a mapping</source>
        <translation>使用标记列或映射的表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Time stamp or serial column</source>
        <translation>时间戳列或序号列</translation>
    </message>
    <message>
        <source>Overlap, in minutes or numbers</source>
        <translation>重叠量（分钟或序号数）</translation>
    </message>
    <message>
        <source>Mapping file</source>
        <translation>映射文件</translation>
    </message>
    <message>
        <source>New sync</source>
        <translation>新建同步</translation>
    </message>
    <message>
        <source>Sync %1</source>
        <translation>同步 %1</translation>
    </message>
    <message>
        <source>The site&apos;s archive, or a URL like mysql://user@host:3306/db</source>
        <translation>本站点的档案库，或形如 mysql://user@host:3306/db 的地址</translation>
    </message>
    <message>
        <source>All; or names with * and ?, and commas between</source>
        <translation>全部；或填写表名，可用 * 和 ?，以逗号分隔</translation>
    </message>
    <message>
        <source>Never; or like 02:00, 13:00</source>
        <translation>不定时；或如 02:00, 13:00</translation>
    </message>
    <message>
        <source>Most tables need no line here. Of one with a stamp only the recent rows are read, and its deleted rows are found at the next sweep.</source>
        <translation>大多数表无需在此填写。设有标记列的表只读取较新的行，其中被删除的行在下次全表比对时发现。</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::SyncPanel</name>
    <message>
        <source>The site&apos;s archive</source>
        <translation>本站点的档案库</translation>
    </message>
    <message>
        <source>The file has a mistake</source>
        <translation>文件有误</translation>
    </message>
    <message>
        <source>Never run</source>
        <translation>从未运行</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Row digest</source>
        <translation>行摘要</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>标记列 %1</translation>
    </message>
    <message>
        <source>%1, with a mapping</source>
        <translation>%1，使用映射</translation>
    </message>
    <message>
        <source>%1 (shadow rebuilt)</source>
        <translation>%1（影子文件已重建）</translation>
    </message>
    <message>
        <source>Syncs</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Last result</source>
        <translation>最近结果</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>最近运行</translation>
    </message>
    <message>
        <source>Every day at</source>
        <translation>每天运行时间</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标库</translation>
    </message>
    <message>
        <source>A sync keeps the tables of one database in step with those of another. Add one.</source>
        <translation>同步可使一个数据库的表与另一个数据库保持一致。请添加一个同步。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Pending schema changes</source>
        <translation>待执行的结构变更</translation>
    </message>
    <message>
        <source>Pending DDL</source>
        <translation>待执行的 DDL</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Last run…</source>
        <translation>最近运行…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>立即同步</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>试运行</translation>
    </message>
    <message>
        <source>Check row by row</source>
        <translation>逐行核对</translation>
    </message>
    <message>
        <source>Full sync</source>
        <translation>完整同步</translation>
    </message>
    <message>
        <source>Reads all of both sides, and so mends what was changed in the target by hand.</source>
        <translation>完整读取两边，从而修复目标库中被手工改动的内容。</translation>
    </message>
    <message>
        <source>The target&apos;s schema needs no change.</source>
        <translation>目标库的表结构无需变更。</translation>
    </message>
    <message>
        <source>Comparing the two schemas…</source>
        <translation>正在比较两边的表结构…</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>Remove the sync %1?</source>
        <translation>要删除同步 %1 吗？</translation>
    </message>
    <message>
        <source>Its tables stay in the target, and are no longer kept in step.</source>
        <translation>它的表仍保留在目标库中，但不再同步。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete rows from %1?</source>
        <translation>要从 %1 删除行吗？</translation>
    </message>
    <message>
        <source>%1 tables would lose rows; the details list them.</source>
        <translation>将有 %1 个表的行被删除，详情中已列出。</translation>
    </message>
    <message>
        <source>The source does not have these rows. A sync cannot be undone.</source>
        <translation>源库中没有这些行。同步无法撤销。</translation>
    </message>
    <message>
        <source>Delete and sync</source>
        <translation>删除并同步</translation>
    </message>
</context>
<context>
    <name>arcferry::ui::Tray</name>
    <message>
        <source>Import today</source>
        <translation>导入今日数据</translation>
    </message>
    <message>
        <source>Cancel the running job</source>
        <translation>取消当前任务</translation>
    </message>
    <message>
        <source>Open the window</source>
        <translation>打开窗口</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Something needs your attention.</source>
        <translation>有事项需要您处理。</translation>
    </message>
    <message>
        <source>Next import: %1</source>
        <translation>下次导入：%1</translation>
    </message>
    <message>
        <source>No import is scheduled</source>
        <translation>未安排定时导入</translation>
    </message>
</context>
</TS>
