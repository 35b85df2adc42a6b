<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Not inspected</source>
        <translation>未检验</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Confirmed by</source>
        <translation>确认人</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Inspected</source>
        <translation>检验时间</translation>
    </message>
    <message>
        <source>Defects in the specimen</source>
        <translation>试样疵点数</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检出项</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Reviewed by</source>
        <translation>复核人</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>显著度</translation>
    </message>
    <message>
        <source>Length (mm)</source>
        <translation>长度（mm）</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>宽度（mm）</translation>
    </message>
    <message>
        <source>From left (mm)</source>
        <translation>距左边（mm）</translation>
    </message>
    <message>
        <source>From top (mm)</source>
        <translation>距上边（mm）</translation>
    </message>
    <message>
        <source>Area (mm²)</source>
        <translation>面积（mm²）</translation>
    </message>
    <message>
        <source>Length (px)</source>
        <translation>长度（px）</translation>
    </message>
    <message>
        <source>Width (px)</source>
        <translation>宽度（px）</translation>
    </message>
    <message>
        <source>From left (px)</source>
        <translation>距左边（px）</translation>
    </message>
    <message>
        <source>From top (px)</source>
        <translation>距上边（px）</translation>
    </message>
    <message>
        <source>Gingham, thick bar</source>
        <translation>格子布，密路</translation>
    </message>
    <message>
        <source>Houndstooth, hole</source>
        <translation>千鸟格，破洞</translation>
    </message>
    <message>
        <source>Stripes, stain</source>
        <translation>条纹布，污渍</translation>
    </message>
    <message>
        <source>Twill, broken end</source>
        <translation>斜纹布，断经</translation>
    </message>
    <message>
        <source>Dots, knot</source>
        <translation>圆点布，结头</translation>
    </message>
    <message>
        <source>Twill, dye spot</source>
        <translation>斜纹布，色点</translation>
    </message>
    <message>
        <source>Gingham, sound</source>
        <translation>格子布，无疵点</translation>
    </message>
    <message>
        <source>%1 ✓</source>
        <translation>%1 ✓</translation>
    </message>
    <message>
        <source>%1 ✕</source>
        <translation>%1 ✕</translation>
    </message>
    <message>
        <source>Strength 0</source>
        <translation>显著度 0</translation>
    </message>
    <message>
        <source>3+</source>
        <translation>3+</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>未复核</translation>
    </message>
    <message>
        <source>Defect</source>
        <translation>疵点</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>破洞</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>污渍</translation>
    </message>
    <message>
        <source>Warp fault</source>
        <translation>经向疵点</translation>
    </message>
    <message>
        <source>Weft fault</source>
        <translation>纬向疵点</translation>
    </message>
    <message>
        <source>Knot or slub</source>
        <translation>结头或粗节</translation>
    </message>
    <message>
        <source>Dye or print fault</source>
        <translation>印染疵点</translation>
    </message>
    <message>
        <source>2 points up to 25 mm, and 4 above</source>
        <translation>25 mm 及以下扣 2 分，以上扣 4 分</translation>
    </message>
    <message>
        <source>2 points up to 1 inch, and 4 above</source>
        <translation>1 英寸及以下扣 2 分，以上扣 4 分</translation>
    </message>
    <message>
        <source>Always 4 points</source>
        <translation>一律扣 4 分</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>评分方法</translation>
    </message>
    <message>
        <source>Four-point system: 1 point up to 75 mm, 2 to 150 mm, 3 to 230 mm, 4 above; at most 4 in a running metre</source>
        <translation>四分制：不超过 75 mm 扣 1 分，不超过 150 mm 扣 2 分，不超过 230 mm 扣 3 分，更长的扣 4 分；每米最多扣 4 分</translation>
    </message>
    <message>
        <source>Four-point system: 1 point up to 3 inches, 2 to 6, 3 to 9, 4 above; at most 4 in a running yard</source>
        <translation>四分制：不超过 3 英寸扣 1 分，不超过 6 英寸扣 2 分，不超过 9 英寸扣 3 分，更长的扣 4 分；每码最多扣 4 分</translation>
    </message>
    <message>
        <source>Running flaws</source>
        <translation>连续性疵点</translation>
    </message>
    <message>
        <source>Each metre of the flaw, from its start, scores by itself</source>
        <translation>自疵点起点起，每米单独扣分</translation>
    </message>
    <message>
        <source>Each yard of the flaw, from its start, scores by itself</source>
        <translation>自疵点起点起，每码单独扣分</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>破洞</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s), overlapping by %L1 mm</source>
        <translation>
            <numerusform>%n 帧，重叠 %L1 mm</numerusform>
        </translation>
    </message>
    <message>
        <source>By eye</source>
        <translation>目测</translation>
    </message>
    <message>
        <source>The cloth outside the frames</source>
        <translation>各帧以外的布面</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The roll from above, not to scale across. Yellow stretches were not inspected. A hollow mark&apos;s place across the roll was not logged. The row of points shows what counts, after the limit of four.</source>
        <translation>布卷俯视图，幅宽方向不按比例。黄色段未检验。空心标记表示未登记幅宽方向的位置。扣分一行为按 4 分封顶后的实计扣分。</translation>
    </message>
    <message>
        <source>Counted, after the limit of four</source>
        <translation>实计扣分（4 分封顶）</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>At, m</source>
        <translation>位置（m）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Frames without a confirmed result</source>
        <translation>结果未确认的帧</translation>
    </message>
    <message>
        <source>Frame %1, from %2 m: %3</source>
        <translation>第 %1 帧，自 %2 m 起：%3</translation>
    </message>
    <message>
        <source>Roll Inspection Report</source>
        <translation>布卷检验报告</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>布卷</translation>
    </message>
    <message>
        <source>%1: %2 m long, %3 mm usable width</source>
        <translation>%1：长 %2 m，有效幅宽 %3 mm</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Frames with defects, each with its own numbers</source>
        <translation>有疵点的帧（各帧单独编号）</translation>
    </message>
    <message>
        <source>Not inspected: no readable photograph</source>
        <translation>未检验：没有可读取的照片</translation>
    </message>
    <message>
        <source>Not inspected: removed from the project</source>
        <translation>未检验：已从项目中移除</translation>
    </message>
    <message>
        <source>Not inspected: it has no scale</source>
        <translation>未检验：没有比例尺</translation>
    </message>
    <message>
        <source>Not inspected: no up-to-date result</source>
        <translation>未检验：没有最新结果</translation>
    </message>
    <message>
        <source>Not inspected: check the photograph</source>
        <translation>未检验：请检查照片</translation>
    </message>
    <message>
        <source>Confirmed clean</source>
        <translation>已确认无疵点</translation>
    </message>
    <message numerus="yes">
        <source>Confirmed with %n defect(s)</source>
        <translation>
            <numerusform>已确认有 %n 个疵点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) to review</source>
        <translation>
            <numerusform>%n 个检出项待复核</numerusform>
        </translation>
    </message>
    <message>
        <source>To be confirmed</source>
        <translation>待确认</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>未评定</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>No limit agreed</source>
        <translation>未约定限值</translation>
    </message>
    <message>
        <source>%1: %2 points %3</source>
        <translation>%1：%3 扣 %2 分</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) on %1 of %2 m inspected.</source>
        <translation>
            <numerusform>全长 %2 m，已检验 %1 m，共扣 %n 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>The buyer&apos;s limit is %L1.</source>
        <translation>买方限值为 %L1。</translation>
    </message>
    <message>
        <source>Not inspected: %1.</source>
        <translation>未检验：%1。</translation>
    </message>
    <message>
        <source>The frames span only %L1 of the %L2 mm usable width.</source>
        <translation>有效幅宽为 %L2 mm，各帧仅覆盖 %L1 mm。</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) not yet confirmed; only reviewed defects score.</source>
        <translation>
            <numerusform>%n 帧尚未确认；仅对已复核的疵点扣分。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 mm at %2 m</source>
        <translation>%2 m 处的 %1 mm</translation>
    </message>
    <message>
        <source>%1 to %2 m</source>
        <translation>%1～%2 m</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 段</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>From edge, mm</source>
        <translation>距布边（mm）</translation>
    </message>
    <message>
        <source>Size, mm</source>
        <translation>尺寸（mm）</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>扣分</translation>
    </message>
    <message>
        <source>Seen in</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>登记</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Frames %1 to %2</source>
        <translation>第 %1～%2 帧</translation>
    </message>
    <message>
        <source>No defects</source>
        <translation>无疵点</translation>
    </message>
    <message numerus="yes">
        <source>%n defect(s)</source>
        <translation>
            <numerusform>%n 个疵点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Every result was reviewed and confirmed by a person.</source>
        <translation>所有结果均经人工复核并确认。</translation>
    </message>
    <message>
        <source>Provisional: %1 of %2 inspected, %3 confirmed.</source>
        <translation>暂定结果：共 %2 个，已检验 %1 个，已确认 %3 个。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2，共 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n specimen(s)</source>
        <translation>
            <numerusform>%n 个试样中的 %1 个有疵点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No defects in %n specimen(s)</source>
        <translation>
            <numerusform>%n 个试样均无疵点</numerusform>
        </translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>试样</translation>
    </message>
    <message>
        <source>Area photographed</source>
        <translation>拍摄面积</translation>
    </message>
    <message>
        <source>“%1” has no up-to-date result.</source>
        <translation>“%1”没有最新结果。</translation>
    </message>
    <message>
        <source>“%1” is not confirmed.</source>
        <translation>“%1”未确认。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Inspection</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Image analysis by Pickglass %1, with a person&apos;s review</source>
        <translation>由 Pickglass %1 进行图像分析，经人工复核</translation>
    </message>
    <message>
        <source>%1 (for %2)</source>
        <translation>%1（用于 %2）</translation>
    </message>
    <message>
        <source>Outlines from an earlier run</source>
        <translation>来自先前分析的轮廓</translation>
    </message>
    <message>
        <source>Date of test</source>
        <translation>试验日期</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>From left</source>
        <translation>距左边</translation>
    </message>
    <message>
        <source>From top</source>
        <translation>距上边</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Defect Inspection Report</source>
        <translation>疵点检验报告</translation>
    </message>
    <message>
        <source>Specimens</source>
        <translation>试样</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Yarn %1</source>
        <translation>纱线 %1</translation>
    </message>
    <message>
        <source>%1, seen from the face. Course 1 is knitted first; wales count from the left.</source>
        <translation>%1，正面视图。第 1 横列最先编织；纵行从左数起。</translation>
    </message>
    <message>
        <source>Pickglass %1</source>
        <translation>Pickglass %1</translation>
    </message>
    <message>
        <source>An SVG holds up to %L1 stitches. Export this chart as a PDF.</source>
        <translation>SVG 最多容纳 %L1 个线圈。请将此编织图导出为 PDF。</translation>
    </message>
    <message>
        <source>Knitting chart</source>
        <translation>编织图</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>针数</translation>
    </message>
    <message>
        <source>%1 wales × %2 courses</source>
        <translation>%1 纵行 × %2 横列</translation>
    </message>
    <message>
        <source>In 10 cm</source>
        <translation>每 10 cm</translation>
    </message>
    <message>
        <source>%L1 wales, %L2 courses</source>
        <translation>%L1 纵行，%L2 横列</translation>
    </message>
    <message>
        <source>Yarns</source>
        <translation>纱线数</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>编织图</translation>
    </message>
    <message>
        <source>As the machine read it</source>
        <translation>自动识别原始结果</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>未识别</translation>
    </message>
    <message>
        <source>%1 of %2 confirmed</source>
        <translation>已确认 %1/%2</translation>
    </message>
    <message>
        <source>Edited, not confirmed</source>
        <translation>已编辑，未确认</translation>
    </message>
    <message>
        <source>Doubtful cells: %1</source>
        <translation>存疑格：%1</translation>
    </message>
    <message>
        <source>Knitting Chart Report</source>
        <translation>编织图报告</translation>
    </message>
    <message>
        <source>“%1” has no up-to-date chart. Read it first, or leave it out.</source>
        <translation>“%1”没有最新的编织图。请先识别，或不选此试样。</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>块状疵点</translation>
    </message>
    <message>
        <source>Wales</source>
        <translation>纵行数</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>横列数</translation>
    </message>
    <message>
        <source>Wales in 10 cm</source>
        <translation>横密（纵行/10 cm）</translation>
    </message>
    <message>
        <source>Courses in 10 cm</source>
        <translation>纵密（横列/10 cm）</translation>
    </message>
    <message>
        <source>Doubtful cells</source>
        <translation>存疑格</translation>
    </message>
    <message>
        <source>Guessed cells</source>
        <translation>推测格</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 格</translation>
    </message>
    <message>
        <source>Knit, cables</source>
        <translation>针织，绞花</translation>
    </message>
    <message>
        <source>Knit, eyelets</source>
        <translation>针织，挑孔</translation>
    </message>
    <message>
        <source>Knit, basket weave</source>
        <translation>针织，篮纹</translation>
    </message>
    <message>
        <source>Knit, two yarns</source>
        <translation>针织，双色</translation>
    </message>
    <message>
        <source>No regular stitches could be counted. Enter the wales and courses.</source>
        <translation>未能数出规则的线圈。请输入纵行数和横列数。</translation>
    </message>
    <message>
        <source>No regular stitches could be counted. Mark the corners of a patch.</source>
        <translation>未能数出规则的线圈。请标记区块角点。</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Completion model: %1</source>
        <translation>补全模型：%1</translation>
    </message>
    <message>
        <source>Patch %1</source>
        <translation>区块 %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Crossing, bed or distance is guessed</source>
        <translation>交叉方式、针床或距离为推测</translation>
    </message>
    <message>
        <source>Read with under %1 % confidence</source>
        <translation>识别置信度低于 %1%</translation>
    </message>
    <message>
        <source>Repaired to obey the syntax</source>
        <translation>已按编织规则修正</translation>
    </message>
    <message>
        <source>Breaks the syntax</source>
        <translation>违反编织规则</translation>
    </message>
    <message>
        <source>Exporting to “%1”</source>
        <translation>正在导出到“%1”</translation>
    </message>
    <message>
        <source>This specimen has no truth yet. Under Annotate, start from the result and correct it.</source>
        <translation>此试样尚无真值。请在“标注”中以结果为基础进行修改。</translation>
    </message>
    <message>
        <source>There is a cube of this name already, and Pickglass never writes over one. Choose another name.</source>
        <translation>已有同名数据立方体，Pickglass 不会覆盖。请另选名称。</translation>
    </message>
    <message>
        <source>Writing the cube</source>
        <translation>正在写入数据立方体</translation>
    </message>
    <message>
        <source>Motif</source>
        <translation>纹样</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Cut off by the frame</source>
        <translation>被画面边缘截断</translation>
    </message>
    <message>
        <source>Bands used</source>
        <translation>所用波段</translation>
    </message>
    <message numerus="yes">
        <source>%n motif(s) kept</source>
        <translation>
            <numerusform>保留 %n 个纹样</numerusform>
        </translation>
    </message>
    <message>
        <source>Of %1 found.</source>
        <translation>共找到 %1 个。</translation>
    </message>
    <message>
        <source>None is kept.</source>
        <translation>均未保留。</translation>
    </message>
    <message>
        <source>Motif Report</source>
        <translation>纹样报告</translation>
    </message>
    <message>
        <source>“%1” has no up-to-date result. Cut its motifs first, or leave it out.</source>
        <translation>“%1”没有最新结果。请先提取纹样，或不选此试样。</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>Left (px)</source>
        <translation>左（px）</translation>
    </message>
    <message>
        <source>Top (px)</source>
        <translation>上（px）</translation>
    </message>
    <message>
        <source>Height (px)</source>
        <translation>高度（px）</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>高度（mm）</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Demo: blue twill</source>
        <translation>演示：蓝色斜纹布</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆形试样</translation>
    </message>
    <message>
        <source>Disc of %L1 mm</source>
        <translation>圆形试样，直径 %L1 mm</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>实物</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Specimen number</source>
        <translation>试样编号</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>评定项目</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>评级员</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>评级</translation>
    </message>
    <message>
        <source>Judged on</source>
        <translation>评级对象</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>盲评</translation>
    </message>
    <message>
        <source>Graded</source>
        <translation>评级时间</translation>
    </message>
    <message>
        <source>Amended from</source>
        <translation>更改前等级</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Suggested pilling grade</source>
        <translation>建议起球等级</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不确定度</translation>
    </message>
    <message>
        <source>Grader</source>
        <translation>评级器</translation>
    </message>
    <message>
        <source>Doubts</source>
        <translation>疑点</translation>
    </message>
    <message>
        <source>Pills</source>
        <translation>毛球</translation>
    </message>
    <message>
        <source>Pills per cm²</source>
        <translation>毛球数/cm²</translation>
    </message>
    <message>
        <source>Covered (%)</source>
        <translation>覆盖率（%）</translation>
    </message>
    <message>
        <source>Median diameter (mm)</source>
        <translation>直径中位数（mm）</translation>
    </message>
    <message>
        <source>Contrast (%)</source>
        <translation>对比度（%）</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>不作判定</translation>
    </message>
    <message>
        <source>The buyer&apos;s minimum applies at %1, which is no stage of this session.</source>
        <translation>买方最低要求适用于 %1，但本试验没有这一阶段。</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>尚无判定</translation>
    </message>
    <message>
        <source>Pilling grades are missing at %1.</source>
        <translation>缺少 %1时的起球等级。</translation>
    </message>
    <message>
        <source>Pilling grade %1 at %2</source>
        <translation>起球 %1 级（%2）</translation>
    </message>
    <message>
        <source>No buyer&apos;s minimum is recorded for the sample, so there is no verdict.</source>
        <translation>该样品未记录买方最低要求，故不作判定。</translation>
    </message>
    <message>
        <source>Pass: pilling grade %1 at %2</source>
        <translation>合格：起球 %1 级（%2）</translation>
    </message>
    <message>
        <source>Fail: pilling grade %1 at %2</source>
        <translation>不合格：起球 %1 级（%2）</translation>
    </message>
    <message>
        <source>The buyer&apos;s minimum is %1 at %2.</source>
        <translation>买方最低要求为 %1 级（%2）。</translation>
    </message>
    <message>
        <source>The buyer&apos;s minimum is %1. It names no stage, so the worst stage decides.</source>
        <translation>买方最低要求为 %1 级。因未指定阶段，按最差的阶段判定。</translation>
    </message>
    <message>
        <source>%1 (photograph)</source>
        <translation>%1（照片）</translation>
    </message>
    <message>
        <source>%1 (cloth)</source>
        <translation>%1（实物）</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对数</translation>
    </message>
    <message>
        <source>Mean gap</source>
        <translation>平均级差</translation>
    </message>
    <message>
        <source>Within ½</source>
        <translation>半级以内</translation>
    </message>
    <message>
        <source>%1: %2 and %3</source>
        <translation>%1：%2 与 %3</translation>
    </message>
    <message>
        <source>%1 and the machine</source>
        <translation>%1 与自动评级</translation>
    </message>
    <message>
        <source>Grade of</source>
        <translation>评级项</translation>
    </message>
    <message>
        <source>From</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>To</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>By</source>
        <translation>更改人</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1, assessed visually</source>
        <translation>%1，目测评定</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Observers</source>
        <translation>评级员</translation>
    </message>
    <message>
        <source>Graded on</source>
        <translation>评级日期</translation>
    </message>
    <message>
        <source>Scale of grades</source>
        <translation>等级说明</translation>
    </message>
    <message>
        <source>5 is no change and 1 is severe. 3-4 lies between 3 and 4.</source>
        <translation>5 级为无变化，1 级为严重。3-4 级介于 3 级和 4 级之间。</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>平均方法</translation>
    </message>
    <message>
        <source>Over specimens and observers, then to the nearest half grade; a tie goes to the worse. The mean is in brackets.</source>
        <translation>对各试样和各评级员的结果取平均，修约至最接近的半级；恰在中间时取较差的等级。括号内为平均值。</translation>
    </message>
    <message>
        <source>Covered, %</source>
        <translation>覆盖率（%）</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>建议等级</translation>
    </message>
    <message>
        <source>Measured on the photographs, for information</source>
        <translation>照片测量值（仅供参考）</translation>
    </message>
    <message>
        <source>Single grades, and what was judged</source>
        <translation>各次评级及评级对象</translation>
    </message>
    <message>
        <source>Amendments</source>
        <translation>更改记录</translation>
    </message>
    <message>
        <source>Of the grades that were given without sight of any other opinion, before any amendment.</source>
        <translation>按未见任何其他意见时给出且未经更改的等级计算。</translation>
    </message>
    <message>
        <source>Pilling Test Report</source>
        <translation>起球试验报告</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>织物</translation>
    </message>
    <message numerus="yes">
        <source>The session lacks %n grade(s).</source>
        <translation>
            <numerusform>本试验还缺 %n 项评级。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the same photograph came twice.</source>
        <translation>%1：同一张照片出现了两次。</translation>
    </message>
    <message>
        <source>%1: the name does not fit the pattern.</source>
        <translation>%1：名称不符合命名规则。</translation>
    </message>
    <message>
        <source>%1: the session has no “%2”.</source>
        <translation>%1：试验中没有“%2”。</translation>
    </message>
    <message>
        <source>%1: another name also says “%2”.</source>
        <translation>%1：另一个名称也对应“%2”。</translation>
    </message>
    <message>
        <source>%1: “%2” has a photograph already.</source>
        <translation>%1：“%2”已有照片。</translation>
    </message>
    <message>
        <source>%1: it is in use as “%2” of “%3”. Take it out there first.</source>
        <translation>%1：已用作“%3”的“%2”。请先从中移出。</translation>
    </message>
    <message numerus="yes">
        <source>%n photograph(s) did not go into the table:</source>
        <translation>
            <numerusform>%n 张照片未能放入表格：</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no photographs in this folder.</source>
        <translation>此文件夹中没有照片。</translation>
    </message>
    <message>
        <source>Looking for photographs</source>
        <translation>正在查找照片</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样品</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>客户</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>订单</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>批号</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>收样日期</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>合成图像</translation>
    </message>
    <message>
        <source>Exporting the results</source>
        <translation>正在导出结果</translation>
    </message>
    <message>
        <source>It is in the project as “%1”, with another region or other corrections, so this result does not apply.</source>
        <translation>它已作为“%1”存在于项目中，但区域或校正不同，因此此结果不适用。</translation>
    </message>
    <message>
        <source>It holds no result that a project can take.</source>
        <translation>其中没有可导入项目的结果。</translation>
    </message>
    <message numerus="yes">
        <source>Importing %n result(s)</source>
        <translation>
            <numerusform>正在导入 %n 个结果</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>类别 %1</translation>
    </message>
    <message>
        <source>Writing the COCO file</source>
        <translation>正在写入 COCO 文件</translation>
    </message>
    <message>
        <source>%1 truth</source>
        <translation>%1 真值</translation>
    </message>
    <message>
        <source>No specimen has a truth yet. Draw or import one first.</source>
        <translation>所有试样都还没有真值。请先绘制或导入。</translation>
    </message>
    <message>
        <source>The specimen has this mask already, as the version “%1”.</source>
        <translation>试样已有此掩膜，即版本“%1”。</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>已导入 %1</translation>
    </message>
    <message>
        <source>It was added as the version “%1”. The truth stays as it was until you choose this one.</source>
        <translation>已添加为版本“%1”。选用此版本之前，真值保持不变。</translation>
    </message>
    <message>
        <source>This mask&apos;s name fits no photograph, or more than one.</source>
        <translation>此掩膜的名称没有匹配的照片，或匹配了多张。</translation>
    </message>
    <message numerus="yes">
        <source>Importing %n mask(s)</source>
        <translation>
            <numerusform>正在导入 %n 个掩膜</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no masks in this folder.</source>
        <translation>此文件夹中没有掩膜。</translation>
    </message>
    <message>
        <source>Looking for masks</source>
        <translation>正在查找掩膜</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>图像 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>A report is for one customer, but these specimens belong to %1. Select one customer&apos;s specimens.</source>
        <translation>一份报告只对应一个客户，而这些试样分属 %1。请只选择一个客户的试样。</translation>
    </message>
    <message>
        <source>“%1” belongs to no sample, so it may not be this customer&apos;s. Assign it, or leave it out.</source>
        <translation>“%1”不属于任何样品，可能不是此客户的。请将其归入样品，或不选此试样。</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Includes synthetic pictures, which show no real cloth</source>
        <translation>含合成图像，并非真实织物</translation>
    </message>
    <message>
        <source>The white panel lies outside the picture.</source>
        <translation>白板位于图像之外。</translation>
    </message>
    <message>
        <source>Most of the white panel is saturated or invalid, so it cannot serve as white.</source>
        <translation>白板大部分已饱和或无效，不能用作白参考。</translation>
    </message>
    <message>
        <source>“%1” is no list of bands. Write their numbers, such as 1-8, 190-204.</source>
        <translation>“%1”不是波段列表。请填写波段号，如 1-8, 190-204。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>The stored mask is damaged.</source>
        <translation>保存的掩膜已损坏。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 至 %2 的数</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 至 %2 的整数</translation>
    </message>
    <message>
        <source>“%1” is no value for %2: give %3.</source>
        <translation>“%1”不是 %2 的有效值，应为：%3。</translation>
    </message>
    <message>
        <source>This is no picture of a blank card that fills the frame: parts of it are too dark.</source>
        <translation>这不是充满画面的空白卡图像：部分区域过暗。</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message>
        <source>%1 mm²</source>
        <translation>%1 mm²</translation>
    </message>
    <message>
        <source>%L1 px²</source>
        <translation>%L1 px²</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>斑点</translation>
    </message>
    <message>
        <source>Vertical line</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Horizontal line</source>
        <translation>横线</translation>
    </message>
    <message>
        <source>Slanted line</source>
        <translation>斜线</translation>
    </message>
    <message>
        <source>The picture shows next to no detail. Check the light, the exposure and the focus.</source>
        <translation>图像几乎没有细节。请检查光照、曝光和对焦。</translation>
    </message>
    <message>
        <source>Over a third of the cloth is marked. Its design may not repeat within the picture.</source>
        <translation>超过三分之一的布面被标记。花型在图像内可能没有循环。</translation>
    </message>
    <message>
        <source>The region to inspect must cover at least %1 × %1 pixels of the picture.</source>
        <translation>检验区域在图像中至少须有 %1 × %1 像素。</translation>
    </message>
    <message>
        <source>The automatic method is the more accurate. GLCM-JSD is the method that Asha published in 2022.</source>
        <translation>自动方法更准确。GLCM-JSD 是 Asha 于 2022 年发表的方法。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>GLCM-JSD (published)</source>
        <translation>GLCM-JSD（文献方法）</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Higher finds fainter defects, and raises more false alarms.</source>
        <translation>值越高，越能检出轻微疵点，误报也越多。</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Whether to find backdrop and selvedge and leave them out, or to take the whole picture as cloth.</source>
        <translation>是识别并排除背景和布边，还是将整幅图像视为布面。</translation>
    </message>
    <message>
        <source>Leave out, with selvedge</source>
        <translation>连同布边一起排除</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>无背景</translation>
    </message>
    <message>
        <source>Period across</source>
        <translation>横向周期</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>For GLCM-JSD: the width of one repeat.</source>
        <translation>用于 GLCM-JSD：一个循环的宽度。</translation>
    </message>
    <message>
        <source>Period down</source>
        <translation>纵向周期</translation>
    </message>
    <message>
        <source>For GLCM-JSD: the height of one repeat.</source>
        <translation>用于 GLCM-JSD：一个循环的高度。</translation>
    </message>
    <message>
        <source>Clean-cloth test</source>
        <translation>无疵判别</translation>
    </message>
    <message>
        <source>For GLCM-JSD: a cluster is defective only if it stands apart. Without the test, as in the paper, every cloth has a defect.</source>
        <translation>用于 GLCM-JSD：只有明显离群的簇才算疵点。若按论文不作此判别，任何织物都会检出疵点。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off, as in the paper</source>
        <translation>关（同论文）</translation>
    </message>
    <message>
        <source>Cut height</source>
        <translation>切分高度</translation>
    </message>
    <message>
        <source>For GLCM-JSD: cuts every tree at this height, and calls all but its largest cluster defective.</source>
        <translation>用于 GLCM-JSD：在此高度切分每棵聚类树，除最大的簇外均视为疵点。</translation>
    </message>
    <message>
        <source>A period of %1 pixels does not fit twice into %2 pixels of cloth.</source>
        <translation>%2 像素的布面容纳不下两个 %1 像素的周期。</translation>
    </message>
    <message>
        <source>Fewer than four whole repeats lie on the cloth.</source>
        <translation>布面上的完整循环不足四个。</translation>
    </message>
    <message>
        <source>Pixel F1</source>
        <translation>像素 F1</translation>
    </message>
    <message>
        <source>Marked in the truth</source>
        <translation>真值中的标记数</translation>
    </message>
    <message>
        <source>Of these, found</source>
        <translation>其中检出</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>误报数</translation>
    </message>
    <message>
        <source>Pixel IoU</source>
        <translation>像素 IoU</translation>
    </message>
    <message>
        <source>Pixel precision</source>
        <translation>像素精确率</translation>
    </message>
    <message>
        <source>Pixel recall</source>
        <translation>像素召回率</translation>
    </message>
    <message>
        <source>Pixel accuracy</source>
        <translation>像素准确率</translation>
    </message>
    <message>
        <source>Block precision</source>
        <translation>分块精确率</translation>
    </message>
    <message>
        <source>Block recall</source>
        <translation>分块召回率</translation>
    </message>
    <message>
        <source>Block accuracy</source>
        <translation>分块准确率</translation>
    </message>
    <message>
        <source>Pictures with marks</source>
        <translation>有标记的图像</translation>
    </message>
    <message>
        <source>Share with one found</source>
        <translation>其中有检出的比例</translation>
    </message>
    <message>
        <source>Clean pictures</source>
        <translation>无标记的图像</translation>
    </message>
    <message>
        <source>Share of these flagged</source>
        <translation>其中误报的比例</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格数</translation>
    </message>
    <message>
        <source>Cells right</source>
        <translation>正确的格</translation>
    </message>
    <message>
        <source>Right, without the commonest stitch</source>
        <translation>正确率（不含最常见针法）</translation>
    </message>
    <message>
        <source>F1, weighted by cells</source>
        <translation>F1（按格数加权）</translation>
    </message>
    <message>
        <source>F1, each stitch alike</source>
        <translation>F1（各针法等权）</translation>
    </message>
    <message>
        <source>This is no chart: a chart has one pixel a stitch, in the colours of the labels.</source>
        <translation>这不是编织图：编织图应每个线圈一个像素，并使用标签颜色。</translation>
    </message>
    <message>
        <source>The file does not say whether its numbers are front labels, complete labels or instructions.</source>
        <translation>文件未说明其中的数字是正面标签、完整标签还是机器指令。</translation>
    </message>
    <message>
        <source>This is a JPEG, which blurs a chart&apos;s colours. A chart is a PNG or a table.</source>
        <translation>这是 JPEG 文件，会使编织图颜色失真。编织图应为 PNG 或表格。</translation>
    </message>
    <message>
        <source>The table holds no chart: its cells must be the names or numbers of labels.</source>
        <translation>表格中没有编织图：单元格须为标签的名称或编号。</translation>
    </message>
    <message>
        <source>Line %1: a course&apos;s number is missing or repeated.</source>
        <translation>第 %1 行：横列号缺失或重复。</translation>
    </message>
    <message>
        <source>Line %1 has %2 stitches, but the chart is %3 wide.</source>
        <translation>第 %1 行有 %2 个线圈，而编织图宽度为 %3。</translation>
    </message>
    <message>
        <source>Line %1: a yarn&apos;s colour is written like #A03020.</source>
        <translation>第 %1 行：纱线颜色应写成 #A03020 的形式。</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>编织图：%1</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>横列</translation>
    </message>
    <message>
        <source>%1 has no folder “%2”. Photographs go in “images”, and their charts in “labels”.</source>
        <translation>%1 中没有文件夹“%2”。照片应放在“images”中，编织图放在“labels”中。</translation>
    </message>
    <message>
        <source>There are no charts in %1.</source>
        <translation>%1 中没有编织图。</translation>
    </message>
    <message>
        <source>%1 and %2 have the same name up to the first dot. Keep one of them.</source>
        <translation>%1 和 %2 在第一个点之前的名称相同。请只保留一个。</translation>
    </message>
    <message>
        <source>The chart %1 has no photograph of the same name.</source>
        <translation>编织图 %1 没有同名照片。</translation>
    </message>
    <message>
        <source>The photograph %1 has no chart of the same name.</source>
        <translation>照片 %1 没有同名编织图。</translation>
    </message>
    <message>
        <source>A pattern has {specimen} and {stage} once each, as in %1.</source>
        <translation>命名规则须包含 {specimen} 和 {stage} 各一次，如 %1。</translation>
    </message>
    <message>
        <source>rubs</source>
        <translation>次</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>转</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Pilling</source>
        <translation>起球</translation>
    </message>
    <message>
        <source>Fuzzing</source>
        <translation>起毛</translation>
    </message>
    <message>
        <source>Matting</source>
        <translation>毡化</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>Untested piece</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>Specimen %1 at %2</source>
        <translation>试样 %1（%2）</translation>
    </message>
    <message>
        <source>“%1” cannot be the next stage. List whole numbers up to %2 in rising order, with a space after each comma.</source>
        <translation>“%1”不能作为下一阶段。请按升序列出不大于 %2 的整数，用英文逗号加空格分隔。</translation>
    </message>
    <message>
        <source>List from 1 to %1 stages.</source>
        <translation>请列出 1 至 %1 个阶段。</translation>
    </message>
    <message>
        <source>It cannot be written. The disk may be full, or the folder read-only.</source>
        <translation>无法写入。磁盘可能已满，或文件夹为只读。</translation>
    </message>
    <message>
        <source>It is damaged or is no backup: “%1” cannot be read from it.</source>
        <translation>文件已损坏或不是备份：无法从中读取“%1”。</translation>
    </message>
    <message>
        <source>Both %1 and %2 could be its reference. Keep only the right one in the folder.</source>
        <translation>%1 和 %2 都可能是它的参考文件。请在文件夹中只保留正确的一个。</translation>
    </message>
    <message>
        <source>The data file is missing: there is no %1.raw, .dat, .img or the like beside the header.</source>
        <translation>缺少数据文件：头文件所在文件夹中没有 %1.raw、.dat、.img 等文件。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>Its ENVI header is missing: there is no %1.hdr beside it.</source>
        <translation>缺少 ENVI 头文件：同一文件夹中没有 %1.hdr。</translation>
    </message>
    <message>
        <source>This folder holds no cube: there is no ENVI header (.hdr) of one in it.</source>
        <translation>此文件夹中没有数据立方体：未找到其 ENVI 头文件（.hdr）。</translation>
    </message>
    <message>
        <source>This folder holds %1 cubes. Name the header of each that you want.</source>
        <translation>此文件夹中有 %1 个数据立方体。请逐一指定所需的头文件。</translation>
    </message>
    <message>
        <source>This reference has %1 samples and %2 bands, but the cube has %3 and %4.</source>
        <translation>此参考文件有 %1 列、%2 个波段，而数据立方体有 %3 列、%4 个波段。</translation>
    </message>
    <message>
        <source>It has a white reference but no dark one, so it cannot be corrected.</source>
        <translation>有白参考但没有暗参考，无法校正。</translation>
    </message>
    <message>
        <source>The cube is %1 × %2 pixels; each side must be at least %3.</source>
        <translation>数据立方体为 %1 × %2 像素；每边至少须为 %3。</translation>
    </message>
    <message>
        <source>It has no usable values: every band or every pixel is bad, saturated or invalid.</source>
        <translation>没有可用的数值：所有波段或所有像素均已损坏、饱和或无效。</translation>
    </message>
    <message>
        <source>It has no white reference, so its values are not reflectance. If a white panel is in the scene, mark it.</source>
        <translation>没有白参考，其数值不是反射率。如果画面中有白板，请标记出来。</translation>
    </message>
    <message>
        <source>%L1 % of its pixels are saturated.</source>
        <translation>%L1% 的像素已饱和。</translation>
    </message>
    <message>
        <source>%L1 % of its pixels are invalid.</source>
        <translation>%L1% 的像素无效。</translation>
    </message>
    <message>
        <source>Bad bands are left out: %1.</source>
        <translation>已排除坏波段：%1。</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2).</source>
        <translation>无法写入 %1（%2）。</translation>
    </message>
    <message>
        <source>The data file is cut short: it has %L1 bytes, and the header calls for %L2.</source>
        <translation>数据文件不完整：只有 %L1 字节，而头文件要求 %L2 字节。</translation>
    </message>
    <message>
        <source>The header does not fit the data file, which has %L1 bytes where it calls for %L2.</source>
        <translation>头文件与数据文件不符：数据文件有 %L1 字节，而头文件要求 %L2 字节。</translation>
    </message>
    <message>
        <source>The data file cannot be read (%1).</source>
        <translation>无法读取数据文件（%1）。</translation>
    </message>
    <message>
        <source>In the header, “%1” holds “%2”, which is no number.</source>
        <translation>头文件中“%1”的值“%2”不是数字。</translation>
    </message>
    <message>
        <source>The header does not give “%1” as a whole number above 0.</source>
        <translation>头文件中的“%1”缺失或不是大于 0 的整数。</translation>
    </message>
    <message>
        <source>The header has %1 bands, but its “%3” does not list a number for each: it has %2 entries.</source>
        <translation>头文件有 %1 个波段，但“%3”未给每个波段列出一个数值：共有 %2 项。</translation>
    </message>
    <message>
        <source>Its data type %1 is not one of real numbers that Pickglass reads.</source>
        <translation>数据类型 %1 不是 Pickglass 可读取的实数类型。</translation>
    </message>
    <message>
        <source>The cube is %1 × %2 pixels by %3 bands; the limit is %4 billion values and %5 bands.</source>
        <translation>数据立方体为 %1 × %2 像素、%3 个波段；上限为 %4 × 10⁹ 个数值和 %5 个波段。</translation>
    </message>
    <message>
        <source>The header does not give “interleave” as BSQ, BIL or BIP, so the order of its values is unknown.</source>
        <translation>头文件未将“interleave”指定为 BSQ、BIL 或 BIP，无法确定数值的排列顺序。</translation>
    </message>
    <message>
        <source>This is no ENVI header: it does not start with “ENVI”.</source>
        <translation>这不是 ENVI 头文件：未以“ENVI”开头。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>This is no ordinary file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %L1 MB.</source>
        <translation>文件大小超过 %L1 MB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>无法读取文件（%1）。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>There is no file “%1”. Names count from the table&apos;s own folder.</source>
        <translation>文件“%1”不存在。文件路径相对于表格所在的文件夹。</translation>
    </message>
    <message>
        <source>The table has no column “grade”.</source>
        <translation>表格中没有“grade”列。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Each line needs a file and a grade.</source>
        <translation>每行都须有文件和等级。</translation>
    </message>
    <message>
        <source>“%1” is listed before, with another grade.</source>
        <translation>“%1”已在前面列出，且等级不同。</translation>
    </message>
    <message>
        <source>There are no photographs in folders named by their grades, such as “3” and “3-4”.</source>
        <translation>以等级命名的文件夹（如“3”和“3-4”）中没有照片。</translation>
    </message>
    <message>
        <source>It has more than 256 colours, so it looks like a photograph.</source>
        <translation>颜色超过 256 种，看起来是照片。</translation>
    </message>
    <message>
        <source>It is %1 × %2 pixels, and the limit is %3 a side.</source>
        <translation>图像为 %1 × %2 像素，而每边上限为 %3。</translation>
    </message>
    <message>
        <source>This looks like a photograph, not a mask.</source>
        <translation>这看起来是照片，不是掩膜。</translation>
    </message>
    <message>
        <source>It would mark nearly everything, so it may be inverted. Its background must be black, 0 or transparent.</source>
        <translation>它会标记几乎整幅图像，可能已反相。其背景须为黑色、0 或透明。</translation>
    </message>
    <message>
        <source>The mask is %1 × %2 pixels, but its photograph is %3 × %4.</source>
        <translation>掩膜为 %1 × %2 像素，而照片为 %3 × %4。</translation>
    </message>
    <message>
        <source>This is not a JPEG, PNG, TIFF, BMP, WebP or HEIC picture.</source>
        <translation>这不是 JPEG、PNG、TIFF、BMP、WebP 或 HEIC 图像。</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 pixels; the limit is %3 megapixels and %4 pixels a side.</source>
        <translation>图像为 %1 × %2 像素；上限为 %3 百万像素，每边 %4 像素。</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short (%1).</source>
        <translation>图像已损坏或不完整（%1）。</translation>
    </message>
    <message numerus="yes">
        <source>With %n channel(s) of this kind, it is not a photograph.</source>
        <translation>
            <numerusform>它有 %n 个此类通道，不是照片。</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture is %1 × %2 pixels; each side must be at least %3.</source>
        <translation>图像为 %1 × %2 像素；每边至少须为 %3。</translation>
    </message>
    <message>
        <source>The picture cannot be encoded (%1).</source>
        <translation>无法编码图像（%1）。</translation>
    </message>
    <message>
        <source>The table has more than the limit of %L1 rows.</source>
        <translation>表格超过 %L1 行的上限。</translation>
    </message>
    <message>
        <source>Line %1: a quotation mark is never closed.</source>
        <translation>第 %1 行：引号未闭合。</translation>
    </message>
    <message>
        <source>This is no Excel workbook, or a damaged one. Save it as .xlsx or as CSV UTF-8.</source>
        <translation>这不是 Excel 工作簿，或文件已损坏。请另存为 .xlsx 或 CSV UTF-8。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. In the spreadsheet, save it as “CSV UTF-8” or as .xlsx.</source>
        <translation>文件不是 UTF-8 文本。请在电子表格软件中另存为“CSV UTF-8”或 .xlsx。</translation>
    </message>
    <message>
        <source>The columns “%1” and “%2” mean the same. Remove or rename one.</source>
        <translation>“%1”列和“%2”列含义相同。请删除或重命名其中一列。</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header. Put quotation marks round a value that contains the separator.</source>
        <translation>第 %1 行的单元格多于表头。含分隔符的值请加上英文引号。</translation>
    </message>
    <message>
        <source>The table has no column headed “%1”.</source>
        <translation>表格中没有标题为“%1”的列。</translation>
    </message>
    <message>
        <source>“%1” may or may not be in thousands. Write it with fewer decimals, or no separator.</source>
        <translation>无法确定“%1”是否含千位分隔符。请减少小数位数，或去掉分隔符。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>“%1” looks like a half grade that the spreadsheet turned into a date. Write 3.5 for 3-4.</source>
        <translation>“%1”像是被电子表格软件转成日期的半级。3-4 级请写成 3.5。</translation>
    </message>
    <message>
        <source>“%1” is not a grade from 1 to 5 in halves.</source>
        <translation>“%1”不是 1 至 5 之间的整级或半级。</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write it as one of these.</source>
        <translation>“%1”可能是 %2，也可能是 %3。请写成其中之一。</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as year-month-day, such as 2027-01-31.</source>
        <translation>“%1”不是日期。请按“年-月-日”填写，如 2027-01-31。</translation>
    </message>
    <message>
        <source>A chart has from 1 to %1 wales and courses, but this one would have %2 × %3.</source>
        <translation>编织图的纵行数和横列数须为 1 至 %1，而此图将为 %2 × %3。</translation>
    </message>
    <message>
        <source>Course %1, wale %2</source>
        <translation>第 %1 横列，第 %2 纵行</translation>
    </message>
    <message>
        <source>The stored chart is damaged.</source>
        <translation>保存的编织图已损坏。</translation>
    </message>
    <message>
        <source>%1 go from 0 to %2, but the chart has a %3.</source>
        <translation>%1的编号为 0 至 %2，而编织图中出现了 %3。</translation>
    </message>
    <message>
        <source>%1 (inferred)</source>
        <translation>%1（推断）</translation>
    </message>
    <message>
        <source>Meaning unknown</source>
        <translation>含义未知</translation>
    </message>
    <message>
        <source>Knit</source>
        <translation>正针</translation>
    </message>
    <message>
        <source>Purl</source>
        <translation>反针</translation>
    </message>
    <message>
        <source>Tuck; also above H or M (inferred)</source>
        <translation>集圈；也见于 H 或 M 上方（推断）</translation>
    </message>
    <message>
        <source>Hole above a moved loop</source>
        <translation>移圈上方的孔眼</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>浮线</translation>
    </message>
    <message>
        <source>Loop moved right</source>
        <translation>向右移圈</translation>
    </message>
    <message>
        <source>Loop moved left</source>
        <translation>向左移圈</translation>
    </message>
    <message>
        <source>Cable, travelling right</source>
        <translation>绞花，向右</translation>
    </message>
    <message>
        <source>Cable, travelling left</source>
        <translation>绞花，向左</translation>
    </message>
    <message>
        <source>Tuck</source>
        <translation>集圈</translation>
    </message>
    <message>
        <source>Miss above a moved loop</source>
        <translation>移圈上方的浮线</translation>
    </message>
    <message>
        <source>Moved left, leaving its needle empty</source>
        <translation>向左移圈，留下空针</translation>
    </message>
    <message>
        <source>Hole that receives a moved loop</source>
        <translation>接收移圈的孔眼</translation>
    </message>
    <message>
        <source>Moved right, needle refilled</source>
        <translation>向右移圈，织针重新挂纱</translation>
    </message>
    <message>
        <source>Moved left, needle refilled</source>
        <translation>向左移圈，织针重新挂纱</translation>
    </message>
    <message>
        <source>Knit on an emptied needle</source>
        <translation>空针上的正针</translation>
    </message>
    <message>
        <source>Miss that receives a moved loop</source>
        <translation>接收移圈的浮线</translation>
    </message>
    <message>
        <source>Purl on an emptied needle</source>
        <translation>空针上的反针</translation>
    </message>
    <message>
        <source>Moved right, leaving its needle empty</source>
        <translation>向右移圈，留下空针</translation>
    </message>
    <message>
        <source>Knit that receives a moved loop</source>
        <translation>接收移圈的正针</translation>
    </message>
    <message>
        <source>Knit on the face, in several yarns</source>
        <translation>正面成圈（多纱线）</translation>
    </message>
    <message>
        <source>Tuck on the face, in several yarns</source>
        <translation>正面集圈（多纱线）</translation>
    </message>
    <message>
        <source>Purl that receives a moved loop</source>
        <translation>接收移圈的反针</translation>
    </message>
    <message>
        <source>Moved right, in several yarns</source>
        <translation>向右移圈（多纱线）</translation>
    </message>
    <message>
        <source>Moved left, in several yarns</source>
        <translation>向左移圈（多纱线）</translation>
    </message>
    <message>
        <source>Knit, move 1 right</source>
        <translation>正针，右移 1 针</translation>
    </message>
    <message>
        <source>Knit, move 2 right</source>
        <translation>正针，右移 2 针</translation>
    </message>
    <message>
        <source>Knit, move 1 left</source>
        <translation>正针，左移 1 针</translation>
    </message>
    <message>
        <source>Knit, move 2 left</source>
        <translation>正针，左移 2 针</translation>
    </message>
    <message>
        <source>Purl, move 1 right</source>
        <translation>反针，右移 1 针</translation>
    </message>
    <message>
        <source>Purl, move 2 right</source>
        <translation>反针，右移 2 针</translation>
    </message>
    <message>
        <source>Purl, move 1 left</source>
        <translation>反针，左移 1 针</translation>
    </message>
    <message>
        <source>Purl, move 2 left</source>
        <translation>反针，左移 2 针</translation>
    </message>
    <message>
        <source>Cross right, on top</source>
        <translation>向右交叉，在上</translation>
    </message>
    <message>
        <source>Cross right, underneath</source>
        <translation>向右交叉，在下</translation>
    </message>
    <message>
        <source>Cross left, on top</source>
        <translation>向左交叉，在上</translation>
    </message>
    <message>
        <source>Cross left, underneath</source>
        <translation>向左交叉，在下</translation>
    </message>
    <message>
        <source>Knit, on top of moved loops</source>
        <translation>正针，叠在移圈之上</translation>
    </message>
    <message>
        <source>Machine instructions</source>
        <translation>机器指令</translation>
    </message>
    <message>
        <source>Front labels</source>
        <translation>正面标签</translation>
    </message>
    <message>
        <source>Complete labels</source>
        <translation>完整标签</translation>
    </message>
    <message>
        <source>NOT CONFIRMED: nobody has checked this chart against the fabric.</source>
        <translation>未确认：此编织图未经对照织物核对。</translation>
    </message>
    <message>
        <source>Confirmed.</source>
        <translation>已确认。</translation>
    </message>
    <message>
        <source>Confirmed by %1.</source>
        <translation>已由 %1 确认。</translation>
    </message>
    <message>
        <source>Several yarns: no real data was at hand to score such charts or complete labels.</source>
        <translation>多纱线：此类编织图和完整标签尚无真实数据可供评估。</translation>
    </message>
    <message>
        <source>Cells that break the syntax: %1.</source>
        <translation>违反编织规则的格：%1。</translation>
    </message>
    <message>
        <source>Cells repaired to obey the syntax: %1.</source>
        <translation>已按编织规则修正的格：%1。</translation>
    </message>
    <message>
        <source>Cable cells whose crossing is guessed: %1.</source>
        <translation>交叉方式为推测的绞花格：%1。</translation>
    </message>
    <message>
        <source>Moves whose bed and distance are guessed: %1.</source>
        <translation>针床和距离为推测的移圈：%1。</translation>
    </message>
    <message>
        <source>Stitches above a miss whose bed is guessed: %1.</source>
        <translation>浮线上方针床为推测的线圈：%1。</translation>
    </message>
    <message>
        <source>Which half of the cable is on top is a guess.</source>
        <translation>绞花哪一半在上为推测。</translation>
    </message>
    <message>
        <source>The move&apos;s bed and distance are a guess.</source>
        <translation>移圈的针床和距离为推测。</translation>
    </message>
    <message>
        <source>Whether this is a knit, a purl or a tuck is a guess.</source>
        <translation>此处是正针、反针还是集圈为推测。</translation>
    </message>
    <message>
        <source>%1 cannot lie on the right of %2: it is too close to the cable.</source>
        <translation>%1 不能位于 %2 右侧：离绞花太近。</translation>
    </message>
    <message>
        <source>%1 cannot lie diagonally above %2: it is too close to the cable.</source>
        <translation>%1 不能位于 %2 斜上方：离绞花太近。</translation>
    </message>
    <message>
        <source>%1 cannot lie above %2: the stitch that ends a run of misses shows as T.</source>
        <translation>%1 不能位于 %2 上方：结束连续浮线的线圈显示为 T。</translation>
    </message>
    <message>
        <source>%1 cannot lie above %2: a hole opens only above a moved loop or another hole.</source>
        <translation>%1 不能位于 %2 上方：孔眼只出现在移圈或另一孔眼的上方。</translation>
    </message>
    <message>
        <source>%1 cannot lie above %2: a miss there shows as H.</source>
        <translation>%1 不能位于 %2 上方：该处的浮线显示为 H。</translation>
    </message>
    <message>
        <source>%1 cannot lie above %2: a crossed loop needs a plain course first.</source>
        <translation>%1 不能位于 %2 上方：交叉的线圈须先织一个平针横列。</translation>
    </message>
    <message>
        <source>%1 occurs only in fabric of several yarns.</source>
        <translation>%1 只出现在多纱线织物中。</translation>
    </message>
    <message>
        <source>A stack needs a move that reaches it.</source>
        <translation>叠圈处须有移圈移入。</translation>
    </message>
    <message>
        <source>Half a cable: X(R) needs X(L) on its right to cross with.</source>
        <translation>绞花不完整：X(R) 右侧须有 X(L) 与之交叉。</translation>
    </message>
    <message>
        <source>Half a cable: X(L) needs X(R) on its left to cross with.</source>
        <translation>绞花不完整：X(L) 左侧须有 X(R) 与之交叉。</translation>
    </message>
    <message>
        <source>Each half of a cable can be at most %1 wales wide.</source>
        <translation>绞花的每一半最多宽 %1 纵行。</translation>
    </message>
    <message>
        <source>One half of a cable must be on top, and the other underneath.</source>
        <translation>绞花须一半在上，另一半在下。</translation>
    </message>
    <message>
        <source>Foreground accuracy, best of nine shifts</source>
        <translation>前景准确率（九种偏移中的最佳值）</translation>
    </message>
    <message>
        <source>The helper program for the knitting networks, %1, is missing or cannot be started. Install Pickglass again.</source>
        <translation>针织网络的辅助程序 %1 缺失或无法启动。请重新安装 Pickglass。</translation>
    </message>
    <message>
        <source>The helper program for the knitting networks stopped unexpectedly. It starts anew at the next try. %1</source>
        <translation>针织网络的辅助程序意外停止，下次尝试时将重新启动。%1</translation>
    </message>
    <message>
        <source>The knitting network could not be run: %1</source>
        <translation>无法运行针织网络：%1</translation>
    </message>
    <message>
        <source>This model file is damaged or cut short.</source>
        <translation>此模型文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>This is not a knitting model of Pickglass.</source>
        <translation>这不是 Pickglass 的针织模型。</translation>
    </message>
    <message>
        <source>This model was made by a newer version of Pickglass.</source>
        <translation>此模型由更新版本的 Pickglass 生成。</translation>
    </message>
    <message>
        <source>This model completes charts, and cannot read photographs.</source>
        <translation>此模型用于补全编织图，不能识别照片。</translation>
    </message>
    <message>
        <source>This model reads photographs, and cannot complete charts.</source>
        <translation>此模型用于识别照片，不能补全编织图。</translation>
    </message>
    <message>
        <source>This training was begun on other swatches or charts, and can go on only with those.</source>
        <translation>此训练是用其他织片或编织图开始的，只能用原数据继续。</translation>
    </message>
    <message>
        <source>The model to start from is another kind of network than the one to be trained.</source>
        <translation>初始模型与要训练的网络类型不同。</translation>
    </message>
    <message>
        <source>None of the swatches is of the yarn type to be learnt.</source>
        <translation>没有织片属于要训练的纱线类型。</translation>
    </message>
    <message>
        <source>The training has run away. Begin it again with a lower learning rate.</source>
        <translation>训练已发散。请降低学习率后重新开始。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>The compact and the published network read photographs; completion turns front labels into complete ones. The published one needs days of training.</source>
        <translation>精简网络和文献网络用于识别照片；补全网络将正面标签转为完整标签。文献网络需要训练数天。</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>精简</translation>
    </message>
    <message>
        <source>Refiner and Img2prog (published)</source>
        <translation>Refiner 和 Img2prog（文献方法）</translation>
    </message>
    <message>
        <source>Completion</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>Yarn types</source>
        <translation>纱线类型</translation>
    </message>
    <message>
        <source>Which fabrics it learns from.</source>
        <translation>用哪些织物训练。</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Single yarn</source>
        <translation>单纱线</translation>
    </message>
    <message>
        <source>Several yarns</source>
        <translation>多纱线</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>How long it learns.</source>
        <translation>训练多长时间。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>The patches in each step.</source>
        <translation>每步使用的区块数。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>1 suits a new network. Less keeps more of what a trained one knows.</source>
        <translation>全新网络宜用 1。值越小，已训练网络的原有能力保留越多。</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>生成比例</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>The share of each batch that is generated, which keeps a few swatches from being learnt by heart.</source>
        <translation>每批中生成数据所占的比例，可防止对少量织片过拟合。</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出比例</translation>
    </message>
    <message>
        <source>The share of the designs that is kept from training, for the figures before and after.</source>
        <translation>不参与训练的花型所占的比例，用于计算训练前后的指标。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides what is generated, and in which order.</source>
        <translation>决定生成的内容和顺序。</translation>
    </message>
    <message>
        <source>Written by Pickglass %1. The face of the fabric is to the front.</source>
        <translation>由 Pickglass %1 生成。织物正面朝前。</translation>
    </message>
    <message>
        <source>Cast-on</source>
        <translation>起针</translation>
    </message>
    <message>
        <source>Waste yarn</source>
        <translation>废纱</translation>
    </message>
    <message>
        <source>Bind-off</source>
        <translation>锁边</translation>
    </message>
    <message>
        <source>Course %1</source>
        <translation>第 %1 横列</translation>
    </message>
    <message>
        <source>Wale %1: %2</source>
        <translation>第 %1 纵行：%2</translation>
    </message>
    <message>
        <source>Top border</source>
        <translation>上边</translation>
    </message>
    <message>
        <source>The longest float passes %1 needles, and may snag or be missed.</source>
        <translation>最长的浮线跨过 %1 针，可能勾丝或漏织。</translation>
    </message>
    <message>
        <source>A loop is held for %1 courses, and may break.</source>
        <translation>有线圈连续 %1 个横列不脱圈，可能断纱。</translation>
    </message>
    <message>
        <source>In course %1, needle %2 does not knit what the chart says.</source>
        <translation>第 %1 横列中，第 %2 针的编织与编织图不符。</translation>
    </message>
    <message>
        <source>Loops dropped: %1. Loops left on the needles: %2.</source>
        <translation>脱落的线圈：%1。留在织针上的线圈：%2。</translation>
    </message>
    <message>
        <source>The knitout has fewer courses than the chart.</source>
        <translation>knitout 的横列数少于编织图。</translation>
    </message>
    <message>
        <source>Knitout is written only for single-yarn charts, and this one has several yarns.</source>
        <translation>只能为单纱线编织图生成 knitout，而此图含多根纱线。</translation>
    </message>
    <message>
        <source>The chart breaks the syntax, so it cannot be knitted. %1: %2</source>
        <translation>编织图违反编织规则，无法编织。%1：%2</translation>
    </message>
    <message>
        <source>This kind of machine has carriers 1 to %1.</source>
        <translation>此机型的纱嘴为 1 至 %1 号。</translation>
    </message>
    <message>
        <source>The waste yarn needs a carrier of its own.</source>
        <translation>废纱须单独使用一个纱嘴。</translation>
    </message>
    <message>
        <source>With its repeats and borders the fabric needs %1 needles, but the machine has %2.</source>
        <translation>连同循环和边，织物需用 %1 枚织针，而机器只有 %2 枚。</translation>
    </message>
    <message>
        <source>With its repeats the fabric has more than the limit of %L1 stitches.</source>
        <translation>连同循环，织物超过 %L1 个线圈的上限。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机型</translation>
    </message>
    <message>
        <source>Whether the machine brings yarn in with an inserting hook.</source>
        <translation>机器是否用引纱钩带入纱线。</translation>
    </message>
    <message>
        <source>With inserting hook (Shima Seiki)</source>
        <translation>有引纱钩（岛精）</translation>
    </message>
    <message>
        <source>Without hook (Kniterate)</source>
        <translation>无引纱钩（Kniterate）</translation>
    </message>
    <message>
        <source>Needles in a bed</source>
        <translation>每针床针数</translation>
    </message>
    <message>
        <source>A wider fabric is refused.</source>
        <translation>超过此宽度的织物不能导出。</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>纱嘴</translation>
    </message>
    <message>
        <source>The yarn carrier that knits the fabric.</source>
        <translation>编织织物所用的纱嘴。</translation>
    </message>
    <message>
        <source>Stitch size</source>
        <translation>度目</translation>
    </message>
    <message>
        <source>The machine&apos;s own stitch number, written as x-stitch-number.</source>
        <translation>机器自身的度目编号，写为 x-stitch-number。</translation>
    </message>
    <message>
        <source>courses</source>
        <translation>横列</translation>
    </message>
    <message>
        <source>Knitted before the cast-on, for the take-down to grip. 0 for none.</source>
        <translation>在起针前编织，供牵拉装置夹持。0 表示不用。</translation>
    </message>
    <message>
        <source>Waste carrier</source>
        <translation>废纱纱嘴</translation>
    </message>
    <message>
        <source>The yarn carrier that holds the waste yarn.</source>
        <translation>穿废纱的纱嘴。</translation>
    </message>
    <message>
        <source>Repeats across</source>
        <translation>横向循环数</translation>
    </message>
    <message>
        <source>How often the chart is knitted side by side.</source>
        <translation>编织图左右重复编织的次数。</translation>
    </message>
    <message>
        <source>Repeats up</source>
        <translation>纵向循环数</translation>
    </message>
    <message>
        <source>How often the chart is knitted one above another.</source>
        <translation>编织图上下重复编织的次数。</translation>
    </message>
    <message>
        <source>Side borders</source>
        <translation>左右边</translation>
    </message>
    <message>
        <source>wales</source>
        <translation>纵行</translation>
    </message>
    <message>
        <source>Plain knitting at each side. It is widened where a loop moves beyond it.</source>
        <translation>两侧的平针。移圈超出时会自动加宽。</translation>
    </message>
    <message>
        <source>End borders</source>
        <translation>上下边</translation>
    </message>
    <message>
        <source>Plain knitting after the cast-on and before the bind-off.</source>
        <translation>起针之后和锁边之前的平针。</translation>
    </message>
    <message>
        <source>This is no knitout of version 2.</source>
        <translation>这不是第 2 版 knitout。</translation>
    </message>
    <message>
        <source>A carrier is never taken out.</source>
        <translation>有纱嘴始终未带出。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>A whole number is missing.</source>
        <translation>缺少整数。</translation>
    </message>
    <message>
        <source>A needle is missing.</source>
        <translation>缺少针位。</translation>
    </message>
    <message>
        <source>The header names no such carrier.</source>
        <translation>文件头中没有此纱嘴。</translation>
    </message>
    <message>
        <source>A carrier is already in.</source>
        <translation>已有纱嘴带入。</translation>
    </message>
    <message>
        <source>The operation is unknown.</source>
        <translation>未知操作。</translation>
    </message>
    <message>
        <source>The inserting hook must be released once, before the yarn is taken out.</source>
        <translation>带出纱线之前，引纱钩须释放一次。</translation>
    </message>
    <message>
        <source>The carrier is not in.</source>
        <translation>纱嘴未带入。</translation>
    </message>
    <message>
        <source>A direction is missing.</source>
        <translation>缺少方向。</translation>
    </message>
    <message>
        <source>The carrier has already passed this needle.</source>
        <translation>纱嘴已越过此针。</translation>
    </message>
    <message>
        <source>The needles of the transfer do not face one another.</source>
        <translation>翻针的两枚织针未对位。</translation>
    </message>
    <message>
        <source>The inserting hook is in the way of a transfer.</source>
        <translation>引纱钩妨碍翻针。</translation>
    </message>
    <message>
        <source>A swatch must have from 2 to %1 wales and courses.</source>
        <translation>织片的纵行数和横列数须为 2 至 %1。</translation>
    </message>
    <message>
        <source>%1 × %2 pixels are too few to show %3 wales and %4 courses. Photograph it from closer.</source>
        <translation>%1 × %2 像素不足以显示 %3 纵行、%4 横列。请靠近拍摄。</translation>
    </message>
    <message>
        <source>The swatch is blank: it shows no stitches.</source>
        <translation>织片为空白：看不到线圈。</translation>
    </message>
    <message>
        <source>Yarn type</source>
        <translation>纱线类型</translation>
    </message>
    <message>
        <source>If it is unknown, the colours decide.</source>
        <translation>未知时按颜色判断。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>For several yarns: how many colours to find.</source>
        <translation>用于多纱线：要识别的颜色数。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Whether the second network turns the front labels into complete ones.</source>
        <translation>是否由第二个网络将正面标签转为完整标签。</translation>
    </message>
    <message>
        <source>Front and complete</source>
        <translation>正面和完整</translation>
    </message>
    <message>
        <source>Front only</source>
        <translation>仅正面</translation>
    </message>
    <message>
        <source>The photograph has under 6 pixels a stitch, and the network was trained on 8.</source>
        <translation>照片中每个线圈不足 6 像素，而网络是按 8 像素训练的。</translation>
    </message>
    <message>
        <source>The network is unsure of over a third of the stitches. Check the corners, the counts of wales and courses, and that the fabric is upright.</source>
        <translation>网络对超过三分之一的线圈没有把握。请检查角点、纵行数和横列数，以及织物是否摆正。</translation>
    </message>
    <message>
        <source>A corner of the swatch lies outside the photograph.</source>
        <translation>织片有一个角点位于照片之外。</translation>
    </message>
    <message>
        <source>Two corners of the swatch are too close together.</source>
        <translation>织片有两个角点相距太近。</translation>
    </message>
    <message>
        <source>The corners must go clockwise round the swatch: top left, top right, bottom right, bottom left.</source>
        <translation>角点须沿织片顺时针排列：左上、右上、右下、左下。</translation>
    </message>
    <message>
        <source>A swatch can be at most %1 pixels long. Mark a smaller part.</source>
        <translation>织片最长为 %1 像素。请标记较小的部分。</translation>
    </message>
    <message>
        <source>The automatic method is the more accurate. EOMOBS is the published one, which fills outlines.</source>
        <translation>自动方法更准确。EOMOBS 是文献方法，采用轮廓填充。</translation>
    </message>
    <message>
        <source>EOMOBS (published)</source>
        <translation>EOMOBS（文献方法）</translation>
    </message>
    <message>
        <source>Higher takes in fainter motifs, and more of the ground.</source>
        <translation>值越高，越能提取较淡的纹样，带入的地部也越多。</translation>
    </message>
    <message>
        <source>Smallest area</source>
        <translation>最小面积</translation>
    </message>
    <message>
        <source>Smaller pieces are dropped. For EOMOBS it is the area of the outline.</source>
        <translation>更小的图斑将被舍弃。对于 EOMOBS，指轮廓的面积。</translation>
    </message>
    <message>
        <source>Bands to select</source>
        <translation>选取波段数</translation>
    </message>
    <message>
        <source>Automatic is the cube&apos;s virtual dimensionality.</source>
        <translation>自动时取数据立方体的虚拟维数。</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>种群规模</translation>
    </message>
    <message>
        <source>For EOMOBS: the band sets in each generation of NSGA-II.</source>
        <translation>用于 EOMOBS：NSGA-II 每一代的波段组合数。</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>迭代代数</translation>
    </message>
    <message>
        <source>For EOMOBS: how long NSGA-II runs.</source>
        <translation>用于 EOMOBS：NSGA-II 运行多久。</translation>
    </message>
    <message>
        <source>For EOMOBS: one seed always gives one result.</source>
        <translation>用于 EOMOBS：种子相同，结果就相同。</translation>
    </message>
    <message>
        <source>Equalisation</source>
        <translation>均衡化</translation>
    </message>
    <message>
        <source>For EOMOBS: equalises each band&apos;s histogram, as in the paper. It amplifies the weave.</source>
        <translation>用于 EOMOBS：按论文对各波段做直方图均衡化。这会使织纹更明显。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On, as in the paper</source>
        <translation>开（同论文）</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>For EOMOBS: the steps, of 255, that the bilateral filter smooths over.</source>
        <translation>用于 EOMOBS：双边滤波所平滑的色阶差（共 255 级）。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>For EOMOBS: how the gradient compares two spectra.</source>
        <translation>用于 EOMOBS：计算梯度时比较两条光谱的方式。</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧氏距离</translation>
    </message>
    <message>
        <source>Spectral angle</source>
        <translation>光谱角</translation>
    </message>
    <message>
        <source>Bands excluded: %1</source>
        <translation>排除的波段：%1</translation>
    </message>
    <message>
        <source>Bands chosen by hand</source>
        <translation>手动选择波段</translation>
    </message>
    <message>
        <source>Steered by strokes</source>
        <translation>由笔画引导</translation>
    </message>
    <message>
        <source>Every band is excluded.</source>
        <translation>所有波段均已排除。</translation>
    </message>
    <message>
        <source>There are too few sound pixels to work on.</source>
        <translation>有效像素太少，无法处理。</translation>
    </message>
    <message>
        <source>The bands %1 are not all among the usable ones, which are %2.</source>
        <translation>波段 %1 并非全部可用，可用波段为 %2。</translation>
    </message>
    <message>
        <source>Smoothed bands</source>
        <translation>平滑后的波段</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Thinned gradient</source>
        <translation>细化后的梯度</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Dilated edges</source>
        <translation>膨胀后的边缘</translation>
    </message>
    <message>
        <source>Distance from the ground</source>
        <translation>与地部的距离</translation>
    </message>
    <message>
        <source>Sheen and weave</source>
        <translation>光泽和织纹</translation>
    </message>
    <message>
        <source>Before the size filter</source>
        <translation>按大小筛选前</translation>
    </message>
    <message>
        <source>No motif was found.</source>
        <translation>未找到纹样。</translation>
    </message>
    <message>
        <source>The scene&apos;s mask is nearly empty: most of what was found is cut off by the frame, and joins the mask only if you keep it.</source>
        <translation>整幅掩膜几乎为空：找到的纹样大多被画面边缘截断，只有保留后才会加入掩膜。</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>The diameter of the whole specimen, not of its rubbed area. It gives the scale of a photograph that has none.</source>
        <translation>整个试样的直径，而非摩擦区域的直径。照片没有比例尺时，据此确定比例尺。</translation>
    </message>
    <message>
        <source>Rubbed area</source>
        <translation>摩擦区域</translation>
    </message>
    <message>
        <source>The diameter of the rubbed area. With auto, 90 mm of a Martindale disc, and all but the edge of any other specimen.</source>
        <translation>摩擦区域的直径。设为自动（auto）时，马丁代尔圆形试样取 90 mm，其他试样取边缘以外的全部。</translation>
    </message>
    <message>
        <source>The photograph is out of focus.</source>
        <translation>照片对焦不清。</translation>
    </message>
    <message>
        <source>The photograph is too dark to show the cloth well. Expose it for longer.</source>
        <translation>照片太暗，看不清布面。请延长曝光时间。</translation>
    </message>
    <message>
        <source>The cloth is overexposed, which hides pills. Expose it for less time.</source>
        <translation>布面曝光过度，会掩盖毛球。请缩短曝光时间。</translation>
    </message>
    <message>
        <source>The resolution is under 100 dpi, too coarse for small pills.</source>
        <translation>分辨率低于 100 dpi，不足以分辨小毛球。</translation>
    </message>
    <message>
        <source>Under 7 cm² of cloth is in view, which may hold few pills by chance.</source>
        <translation>画面中的布面不足 7 cm²，毛球数可能偶然偏少。</translation>
    </message>
    <message>
        <source>This cloth is unlike any that the grader knows.</source>
        <translation>此织物与评级器见过的织物都不相似。</translation>
    </message>
    <message>
        <source>The cloth is blotchy, and it is unclear whether from pills or from mottled yarn.</source>
        <translation>布面有花斑，无法确定是毛球还是混色纱所致。</translation>
    </message>
    <message>
        <source>Pills are judged by their size, and this photograph has no scale. Give its resolution or the disc&apos;s diameter, or draw a line of known length.</source>
        <translation>毛球按大小判断，而此照片没有比例尺。请给出分辨率或圆形试样直径，或画一条已知长度的线。</translation>
    </message>
    <message>
        <source>No round specimen on a backdrop was found, so its diameter gives no scale. Give the resolution, or draw a line of known length.</source>
        <translation>未在背景上找到圆形试样，无法按直径确定比例尺。请给出分辨率，或画一条已知长度的线。</translation>
    </message>
    <message>
        <source>At this scale the cloth is %L1 mm across, hardly more than a pill. Check the scale.</source>
        <translation>按此比例尺，布面仅宽 %L1 mm，与一个毛球相差无几。请检查比例尺。</translation>
    </message>
    <message>
        <source>Whole fabrics held out</source>
        <translation>按织物留出</translation>
    </message>
    <message>
        <source>Whole specimens held out</source>
        <translation>按试样留出</translation>
    </message>
    <message>
        <source>Ten random 80/20 splits</source>
        <translation>十次 80/20 随机划分</translation>
    </message>
    <message>
        <source>This grader&apos;s file is damaged. Restore it from a copy, or train it again.</source>
        <translation>此评级器文件已损坏。请从副本恢复，或重新训练。</translation>
    </message>
    <message>
        <source>This is no pilling grader of Pickglass.</source>
        <translation>这不是 Pickglass 的起球评级器。</translation>
    </message>
    <message>
        <source>This grader was trained by a newer Pickglass, in format %1. Update Pickglass to use it.</source>
        <translation>此评级器由更新版本的 Pickglass 训练，格式为 %1。请升级 Pickglass 后使用。</translation>
    </message>
    <message>
        <source>There are %L1 photographs, and a grader is trained on at most %L2.</source>
        <translation>共有 %L1 张照片，而训练评级器最多可用 %L2 张。</translation>
    </message>
    <message>
        <source>There are no graded photographs to train on.</source>
        <translation>没有可用于训练的已评级照片。</translation>
    </message>
    <message>
        <source>Every photograph has the grade %1. Training needs at least two different grades.</source>
        <translation>所有照片都是 %1 级。训练至少需要两个不同的等级。</translation>
    </message>
    <message>
        <source>The automatic method corrects the pill measures. DPCANN is the published one, which mostly recognises the weave, and so fails on a fabric that it has not seen.</source>
        <translation>自动方法对毛球测量值进行校正。DPCANN 是文献方法，它主要识别织物组织，因此对未见过的织物会失效。</translation>
    </message>
    <message>
        <source>DPCANN (published)</source>
        <translation>DPCANN（文献方法）</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Holding out whole fabrics or specimens shows how new cloth will fare. The paper&apos;s ten random splits flatter a grader. Usually the automatic method holds out, and DPCANN is not validated.</source>
        <translation>按织物或试样留出，可反映在新织物上的效果。论文中的十次随机划分会高估评级器。通常自动方法采用留出验证，DPCANN 不作验证。</translation>
    </message>
    <message>
        <source>Usual for the method</source>
        <translation>按方法默认</translation>
    </message>
    <message>
        <source>Hold out fabrics or specimens</source>
        <translation>按织物或试样留出</translation>
    </message>
    <message>
        <source>Random splits, as in the paper</source>
        <translation>随机划分（同论文）</translation>
    </message>
    <message>
        <source>Both, side by side</source>
        <translation>两者并列</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>For DPCANN. Fusion joins the linear SVM, the network and both k-NNs by a fuzzy integral.</source>
        <translation>用于 DPCANN。“融合”通过模糊积分综合线性 SVM、网络和两种 k-NN。</translation>
    </message>
    <message>
        <source>SVM, linear</source>
        <translation>SVM，线性核</translation>
    </message>
    <message>
        <source>SVM, polynomial</source>
        <translation>SVM，多项式核</translation>
    </message>
    <message>
        <source>SVM, RBF</source>
        <translation>SVM，RBF 核</translation>
    </message>
    <message>
        <source>SVM, sigmoid</source>
        <translation>SVM，sigmoid 核</translation>
    </message>
    <message>
        <source>Backpropagation network</source>
        <translation>反向传播网络</translation>
    </message>
    <message>
        <source>k-NN</source>
        <translation>k-NN</translation>
    </message>
    <message>
        <source>Enhanced k-NN</source>
        <translation>增强型 k-NN</translation>
    </message>
    <message>
        <source>Fusion</source>
        <translation>融合</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>惩罚系数</translation>
    </message>
    <message>
        <source>For DPCANN&apos;s SVM: C. Higher fits the training tiles more closely.</source>
        <translation>用于 DPCANN 的 SVM：C。值越高，对训练图块拟合越紧。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻数</translation>
    </message>
    <message>
        <source>For DPCANN&apos;s k-NN: k.</source>
        <translation>用于 DPCANN 的 k-NN：k。</translation>
    </message>
    <message>
        <source>Filter size</source>
        <translation>滤波器尺寸</translation>
    </message>
    <message>
        <source>For DPCANN: the side of its filters, in pixels at 225 dpi.</source>
        <translation>用于 DPCANN：滤波器的边长，以 225 dpi 下的像素计。</translation>
    </message>
    <message>
        <source>Blocks a side</source>
        <translation>每边分块数</translation>
    </message>
    <message>
        <source>For DPCANN: into how many blocks each side of a tile is cut for the histograms.</source>
        <translation>用于 DPCANN：计算直方图时，图块每边分成几块。</translation>
    </message>
    <message>
        <source>For the random splits, and the backpropagation network&apos;s first weights.</source>
        <translation>用于随机划分，以及反向传播网络的初始权重。</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>类别名称</translation>
    </message>
    <message>
        <source>Colour of the class</source>
        <translation>类别颜色</translation>
    </message>
    <message>
        <source>Scores as a hole</source>
        <translation>按破洞扣分</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Is the truth</source>
        <translation>设为真值</translation>
    </message>
    <message>
        <source>“%1” in the project&apos;s folder cannot be read.</source>
        <translation>无法读取项目文件夹中的“%1”。</translation>
    </message>
    <message>
        <source>It is damaged: its list of files is not whole.</source>
        <translation>备份已损坏：文件清单不完整。</translation>
    </message>
    <message>
        <source>It is damaged: “%1” in it is not as it was saved.</source>
        <translation>备份已损坏：其中的“%1”与保存时不一致。</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be written to.</source>
        <translation>无法写入文件夹“%1”。</translation>
    </message>
    <message>
        <source>There is no Pickglass project here.</source>
        <translation>此处没有 Pickglass 项目。</translation>
    </message>
    <message>
        <source>The project file is damaged, or is no Pickglass project.</source>
        <translation>项目文件已损坏，或不是 Pickglass 项目。</translation>
    </message>
    <message>
        <source>A backup cannot lie within the project&apos;s own folder.</source>
        <translation>备份不能放在项目自身的文件夹中。</translation>
    </message>
    <message>
        <source>“%1” exists already. Restore to a new folder, so that nothing is overwritten.</source>
        <translation>“%1”已存在。请恢复到新的文件夹，以免覆盖任何内容。</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>第 %1 次分析</translation>
    </message>
    <message>
        <source>%1, mask by %2</source>
        <translation>%1，%2 绘制的掩膜</translation>
    </message>
    <message>
        <source>%3, finding at %1; %2 px</source>
        <translation>%3，位于 (%1, %2) px 的检出项</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1：%2，%3</translation>
    </message>
    <message>
        <source>Hidden until your own grade is in</source>
        <translation>您评级后才显示</translation>
    </message>
    <message>
        <source>%2, fault at %L1 m</source>
        <translation>%2，%L1 m 处的疵点</translation>
    </message>
    <message>
        <source>Report %1</source>
        <translation>报告 %1</translation>
    </message>
    <message>
        <source>Unreadable file %1</source>
        <translation>无法读取的文件 %1</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>已分析</translation>
    </message>
    <message>
        <source>The run that counts</source>
        <translation>采用的分析记录</translation>
    </message>
    <message>
        <source>Marked pixels</source>
        <translation>标记的像素</translation>
    </message>
    <message>
        <source>Issued in report</source>
        <translation>签发于报告</translation>
    </message>
    <message>
        <source>The project is open in another Pickglass window. Close it there first.</source>
        <translation>项目已在另一个 Pickglass 窗口中打开。请先在该窗口中关闭。</translation>
    </message>
    <message>
        <source>The project&apos;s folder cannot be written to. Copy it to a folder of your own.</source>
        <translation>无法写入项目文件夹。请将其复制到您自己的文件夹。</translation>
    </message>
    <message>
        <source>The disk is full, so the last change was not saved. Everything before it is safe.</source>
        <translation>磁盘已满，最后一项更改未保存。此前的内容均已保存。</translation>
    </message>
    <message>
        <source>The project file cannot be used (%1).</source>
        <translation>无法使用项目文件（%1）。</translation>
    </message>
    <message>
        <source>Unit of the stages</source>
        <translation>阶段单位</translation>
    </message>
    <message>
        <source>Disc, mm</source>
        <translation>圆形试样直径（mm）</translation>
    </message>
    <message>
        <source>Graded blind</source>
        <translation>盲评</translation>
    </message>
    <message>
        <source>Put in session</source>
        <translation>放入试验</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>已移出</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>Pilling suggestion shown to</source>
        <translation>建议起球等级的查看人</translation>
    </message>
    <message>
        <source>This entry of a journal is damaged. Run its batch again.</source>
        <translation>这条批处理日志记录已损坏。请重新运行该批次。</translation>
    </message>
    <message>
        <source>It was written by Pickglass %1. Run its batch again with this version.</source>
        <translation>它由 Pickglass %1 写入。请用当前版本重新运行该批次。</translation>
    </message>
    <message>
        <source>It has moved or changed since it was analysed.</source>
        <translation>文件在分析之后已被移动或更改。</translation>
    </message>
    <message>
        <source>The cube is no longer at %1.</source>
        <translation>数据立方体已不在 %1。</translation>
    </message>
    <message>
        <source>The cube or one of its references has changed since it was imported. Find the original, or import this one as a new specimen.</source>
        <translation>数据立方体或其参考文件在导入后已更改。请找到原文件，或将其作为新试样导入。</translation>
    </message>
    <message numerus="yes">
        <source>None of the %n cube(s) in this folder and below it is the one that was imported.</source>
        <translation>
            <numerusform>此文件夹及其子文件夹中的 %n 个数据立方体都不是当初导入的那个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角点</translation>
    </message>
    <message>
        <source>Chart withdrawn</source>
        <translation>编织图已撤回</translation>
    </message>
    <message>
        <source>A preset&apos;s name has up to 60 characters, none of &lt; &gt; : &quot; / \ | ? *, and no dot at either end.</source>
        <translation>预设名称最多 60 个字符，不能包含 &lt; &gt; : &quot; / \ | ? *，首尾不能是点。</translation>
    </message>
    <message>
        <source>There is no preset “%1”, and none has been saved yet.</source>
        <translation>没有预设“%1”，且尚未保存任何预设。</translation>
    </message>
    <message>
        <source>There is no preset “%1”. These are saved: %2.</source>
        <translation>没有预设“%1”。已保存的有：%2。</translation>
    </message>
    <message>
        <source>This is no preset of this analysis.</source>
        <translation>这不是此项分析的预设。</translation>
    </message>
    <message>
        <source>This folder already holds a project.</source>
        <translation>此文件夹中已有项目。</translation>
    </message>
    <message>
        <source>The folder is gone. If it was moved, open it in its new place.</source>
        <translation>文件夹已不存在。如已移动，请从新位置打开。</translation>
    </message>
    <message>
        <source>It is %1 × %2 pixels, but the camera set-up “%5” is for %3 × %4. The set-up&apos;s scale and flat field were not applied.</source>
        <translation>图像为 %1 × %2 像素，而拍摄配置“%5”适用于 %3 × %4。未应用该配置的比例尺和平场。</translation>
    </message>
    <message>
        <source>Its file is missing from the project&apos;s folder. Import the original again to restore it.</source>
        <translation>项目文件夹中缺少其文件。重新导入原文件即可恢复。</translation>
    </message>
    <message>
        <source>Its file in the project&apos;s folder was altered. Import the original again to restore it.</source>
        <translation>项目文件夹中其文件已被改动。重新导入原文件即可恢复。</translation>
    </message>
    <message>
        <source>Length, m</source>
        <translation>长度（m）</translation>
    </message>
    <message>
        <source>Usable width, mm</source>
        <translation>有效幅宽（mm）</translation>
    </message>
    <message>
        <source>First frame at, m</source>
        <translation>首帧位置（m）</translation>
    </message>
    <message>
        <source>Overlap, mm</source>
        <translation>重叠（mm）</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Points for holes</source>
        <translation>破洞扣分</translation>
    </message>
    <message>
        <source>Inspected by eye</source>
        <translation>已目测检验</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Metre mark</source>
        <translation>米标</translation>
    </message>
    <message>
        <source>Runs to, m</source>
        <translation>延续至（m）</translation>
    </message>
    <message>
        <source>From the edge, mm</source>
        <translation>距布边（mm）</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>per 100 m²</source>
        <translation>每 100 m²</translation>
    </message>
    <message>
        <source>per 100 yd²</source>
        <translation>每 100 yd²</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>扣分上限</translation>
    </message>
    <message>
        <source>Unit of the points</source>
        <translation>扣分单位</translation>
    </message>
    <message>
        <source>Lowest pilling grade</source>
        <translation>最低起球等级</translation>
    </message>
    <message>
        <source>Pilling stage</source>
        <translation>起球阶段</translation>
    </message>
    <message>
        <source>“%1” is no limit: it must be above zero.</source>
        <translation>“%1”不能作为限值：须大于零。</translation>
    </message>
    <message>
        <source>The unit is missing. Head the column “max points per 100 m2” or “max points per 100 yd2”.</source>
        <translation>缺少单位。请将列标题写为“max points per 100 m2”或“max points per 100 yd2”。</translation>
    </message>
    <message>
        <source>Line %1, column “%2”: %3</source>
        <translation>第 %1 行，“%2”列：%3</translation>
    </message>
    <message>
        <source>The table lists no samples below its header.</source>
        <translation>表头下方没有列出样品。</translation>
    </message>
    <message>
        <source>Line %1 has nothing in the column “%2”.</source>
        <translation>第 %1 行的“%2”列为空。</translation>
    </message>
    <message>
        <source>Lines %1 and %2 both name the sample “%3”.</source>
        <translation>第 %1 行和第 %2 行都是样品“%3”。</translation>
    </message>
    <message>
        <source>This is no Pickglass project.</source>
        <translation>这不是 Pickglass 项目。</translation>
    </message>
    <message>
        <source>The project was saved by a newer Pickglass, in format %1, and this one reads up to format %2. Update Pickglass to open it. The project is unchanged.</source>
        <translation>项目由更新版本的 Pickglass 保存，格式为 %1，而本版本最高可读取格式 %2。请升级 Pickglass 后打开。项目未被改动。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>校验和</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>导入来源</translation>
    </message>
    <message>
        <source>Pixels per mm</source>
        <translation>像素/mm</translation>
    </message>
    <message>
        <source>Source of the scale</source>
        <translation>比例尺来源</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Camera set-up</source>
        <translation>拍摄配置</translation>
    </message>
    <message>
        <source>Flat field</source>
        <translation>平场</translation>
    </message>
    <message>
        <source>Place of the cube</source>
        <translation>数据立方体位置</translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation>90° 旋转次数</translation>
    </message>
    <message>
        <source>White panel</source>
        <translation>白板</translation>
    </message>
    <message>
        <source>Excluded bands</source>
        <translation>排除的波段</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已否决</translation>
    </message>
    <message>
        <source>Added by hand</source>
        <translation>手动添加</translation>
    </message>
    <message>
        <source>Confirmation withdrawn</source>
        <translation>已撤回确认</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>编号 %1</translation>
    </message>
    <message>
        <source>DRAFT, not authorised</source>
        <translation>草稿，未经批准</translation>
    </message>
    <message>
        <source>This report replaces No. %1</source>
        <translation>本报告替代编号为 %1 的报告</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>样品信息</translation>
    </message>
    <message>
        <source>Remarks and deviations</source>
        <translation>备注及偏离说明</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>编制人</translation>
    </message>
    <message>
        <source>Authorised by</source>
        <translation>批准人</translation>
    </message>
    <message>
        <source>Nobody: this is a draft</source>
        <translation>无：此为草稿</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Authorisation</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>The results relate only to the items tested. End of the report.</source>
        <translation>结果仅对所检样品负责。报告结束。</translation>
    </message>
    <message>
        <source>Report No. %1</source>
        <translation>报告编号 %1</translation>
    </message>
    <message>
        <source>DRAFT</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
    <message>
        <source>No frame has a scale, so none can be placed on the roll. Set the frames&apos; scale.</source>
        <translation>所有帧都没有比例尺，无法在布卷上定位。请设置各帧的比例尺。</translation>
    </message>
    <message>
        <source>The overlap must be shorter than a frame, which is %L1 mm long.</source>
        <translation>重叠须小于一帧的长度（%L1 mm）。</translation>
    </message>
    <message>
        <source>Frame %1 would start at %L2 m, past the roll&apos;s end. Check the length, the overlap and the scale.</source>
        <translation>第 %1 帧将从 %L2 m 处开始，超出布卷末端。请检查长度、重叠和比例尺。</translation>
    </message>
    <message>
        <source>Frame %1 has a defect past the roll&apos;s end. Check the length, the overlap and the scale.</source>
        <translation>第 %1 帧有疵点超出布卷末端。请检查长度、重叠和比例尺。</translation>
    </message>
    <message>
        <source>Enter the roll&apos;s length and usable width.</source>
        <translation>请输入布卷的长度和有效幅宽。</translation>
    </message>
    <message>
        <source>A fault is logged up to %L1 m, past the roll&apos;s end.</source>
        <translation>有疵点登记至 %L1 m，超出布卷末端。</translation>
    </message>
    <message>
        <source>Made by hand or imported</source>
        <translation>人工绘制或导入</translation>
    </message>
    <message>
        <source>Cells that a person changed: %1</source>
        <translation>人工修改的格数：%1</translation>
    </message>
    <message>
        <source>Patch</source>
        <comment>of a knitted swatch</comment>
        <translation>区块</translation>
    </message>
    <message>
        <source>motifs</source>
        <translation>纹样</translation>
    </message>
    <message>
        <source>motifs, truth by %1</source>
        <translation>纹样，%1 的真值</translation>
    </message>
    <message>
        <source>%1: there is no empty place left for it after the marked one.</source>
        <translation>%1：从标记的位置起已没有空位。</translation>
    </message>
    <message>
        <source>Confirmed by %1 on %2.</source>
        <translation>由 %1 于 %2 确认。</translation>
    </message>
    <message>
        <source>Line %1, wale %2: “%3” is not in the set “%4”.</source>
        <translation>第 %1 行，第 %2 纵行：“%3”不属于“%4”。</translation>
    </message>
    <message>
        <source>The cube is %1 × %2 pixels; the limit is %L3 a side and %4 megapixels.</source>
        <translation>数据立方体为 %1 × %2 像素；上限为每边 %L3、共 %4 百万像素。</translation>
    </message>
    <message>
        <source>The table has more than the limit of %L1 columns or %L2 cells.</source>
        <translation>表格超过了 %L1 列或 %L2 个单元格的上限。</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>“%1” in the project&apos;s folder has a name that a backup cannot hold. Rename it.</source>
        <translation>项目文件夹中“%1”的名称无法存入备份。请将其重命名。</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Always 4</source>
        <translation>一律扣 4 分</translation>
    </message>
    <message>
        <source>2 or 4, by size</source>
        <translation>按尺寸扣 2 或 4 分</translation>
    </message>
    <message>
        <source>The file&apos;s resolution</source>
        <translation>文件的分辨率</translation>
    </message>
    <message>
        <source>A camera set-up</source>
        <translation>拍摄配置</translation>
    </message>
    <message>
        <source>A drawn line</source>
        <translation>所画线段</translation>
    </message>
    <message>
        <source>The disc&apos;s diameter</source>
        <translation>圆形试样的直径</translation>
    </message>
    <message>
        <source>Region analysed</source>
        <translation>分析区域</translation>
    </message>
    <message>
        <source>The result above is the observers&apos; alone. These measures include any corrections that a person made to the pills. The suggestion is the machine&apos;s, with the range in which a person&apos;s grade should lie four times in five.</source>
        <translation>上述结果仅由评级员评定。如对毛球做过人工修正，这些测量值已将其计入。建议等级由软件给出，人工评级约有八成落在所附范围内。</translation>
    </message>
    <message>
        <source>Unpacked, the workbook is larger than the limit of %L1 MB.</source>
        <translation>解压后的工作簿超过了 %L1 MB 的上限。</translation>
    </message>
    <message>
        <source>Line %1 has a number among the labels&apos; names. Number both the wales and the courses, or neither.</source>
        <translation>第 %1 行的标签名称中混有数字。纵行和横列要么都编号，要么都不编号。</translation>
    </message>
    <message>
        <source>Line %1: give the limit per 100 m² or per 100 yd², not both.</source>
        <translation>第 %1 行：请给出每 100 m² 或每 100 yd² 的限值，不能两者都填。</translation>
    </message>
    <message>
        <source>Cut off by the region</source>
        <translation>被区域截断</translation>
    </message>
</context>
<context>
    <name>pickglass::AnalysisJobs</name>
    <message>
        <source>No specimen</source>
        <translation>无试样</translation>
    </message>
    <message>
        <source>Import photographs or captures, and their results appear here.</source>
        <translation>导入照片或采集数据后，结果将显示在此处。</translation>
    </message>
    <message>
        <source>It could not be analysed</source>
        <translation>无法分析</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>%1 (%L2 selected)</source>
        <translation>%1（已选 %L2 个）</translation>
    </message>
</context>
<context>
    <name>pickglass::AnnotationPanel</name>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>The keys [ and ] change it</source>
        <translation>可用 [ 和 ] 键调整</translation>
    </message>
    <message>
        <source>How many of 255 shades the wand may stray from the colour clicked</source>
        <translation>魔棒允许与所点颜色相差的色阶数（共 255 级）</translation>
    </message>
    <message>
        <source>Brush width</source>
        <translation>画笔宽度</translation>
    </message>
    <message>
        <source>Wand tolerance</source>
        <translation>魔棒容差</translation>
    </message>
    <message>
        <source>Each person draws a version of their own, saved stroke by stroke. Results are measured against the one that is the truth.</source>
        <translation>每人绘制自己的版本，逐笔保存。评估结果时以设为真值的版本为准。</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>Drag to paint. Shift+click draws a straight line; [ and ] size the brush; Space pans.</source>
        <translation>拖动绘制。Shift+单击画直线；[ 和 ] 调整画笔大小；Space 平移。</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮擦(&amp;E)</translation>
    </message>
    <message>
        <source>Drag to erase. [ and ] size the eraser; Space pans.</source>
        <translation>拖动擦除。[ 和 ] 调整橡皮擦大小；Space 平移。</translation>
    </message>
    <message>
        <source>&amp;Polygon</source>
        <translation>多边形(&amp;P)</translation>
    </message>
    <message>
        <source>Click the corners or drag to trace. Enter closes; Backspace takes a corner back.</source>
        <translation>点击各顶点或拖动描边。Enter 闭合；Backspace 撤回一个顶点。</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>Drag a rectangle to paint.</source>
        <translation>拖出要涂绘的矩形。</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>Click inside a closed outline to fill it, or on a mark to change its class.</source>
        <translation>在闭合轮廓内点击可填充，点击标记可更改其类别。</translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation>魔棒(&amp;W)</translation>
    </message>
    <message>
        <source>Click a colour to paint all of it that hangs together and is in view.</source>
        <translation>点击一种颜色，即可涂绘视图内与之相连的同色部分。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>魔棒</translation>
    </message>
    <message>
        <source>Narrower Brush</source>
        <translation>调细画笔</translation>
    </message>
    <message>
        <source>Wider Brush</source>
        <translation>调粗画笔</translation>
    </message>
</context>
<context>
    <name>pickglass::BackupMenu</name>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>&amp;Backup</source>
        <translation>备份(&amp;B)</translation>
    </message>
    <message>
        <source>Backup (*.zip)</source>
        <translation>备份 (*.zip)</translation>
    </message>
    <message>
        <source>Choose a Backup</source>
        <translation>选择备份</translation>
    </message>
    <message>
        <source>&amp;Back Up the Project…</source>
        <translation>备份项目(&amp;B)…</translation>
    </message>
    <message>
        <source>Back Up the Project</source>
        <translation>备份项目</translation>
    </message>
    <message>
        <source>&amp;Check a Backup…</source>
        <translation>校验备份(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>恢复备份(&amp;R)…</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>正在备份</translation>
    </message>
    <message>
        <source>The backup is saved and checked. Cubes that lie outside the project&apos;s folder are not in it.</source>
        <translation>备份已保存并通过校验。项目文件夹之外的数据立方体不在其中。</translation>
    </message>
    <message>
        <source>The backup is saved and checked.</source>
        <translation>备份已保存并通过校验。</translation>
    </message>
    <message>
        <source>Checking the backup</source>
        <translation>正在校验备份</translation>
    </message>
    <message>
        <source>Every file in the backup is as it was saved.</source>
        <translation>备份中的每个文件都与保存时一致。</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>正在恢复备份</translation>
    </message>
</context>
<context>
    <name>pickglass::BrushTool</name>
    <message>
        <source>Brush Stroke</source>
        <translation>画笔绘制</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>pickglass::CalibrationDialog</name>
    <message numerus="yes">
        <source>Also for the %n other selected specimen(s) of this size</source>
        <translation>
            <numerusform>同时用于所选的另外 %n 个同尺寸试样</numerusform>
        </translation>
    </message>
    <message>
        <source>Set the Scale</source>
        <translation>设置比例尺</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>The line is %1 long in the photograph.</source>
        <translation>此线在照片中长 %1。</translation>
    </message>
    <message>
        <source>Its true length</source>
        <translation>实际长度</translation>
    </message>
    <message>
        <source>%L1 pixels per mm, or %L2 dpi</source>
        <translation>%L1 像素/mm，即 %L2 dpi</translation>
    </message>
</context>
<context>
    <name>pickglass::CameraChooser</name>
    <message>
        <source>Camera &amp;Set-up</source>
        <translation>拍摄配置(&amp;S)</translation>
    </message>
    <message>
        <source>The scale and flat field that photographs get as they are imported</source>
        <translation>照片导入时采用的比例尺和平场</translation>
    </message>
    <message>
        <source>No camera set-up</source>
        <translation>无拍摄配置</translation>
    </message>
    <message>
        <source>&amp;New Set-up…</source>
        <translation>新建配置(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Edit This Set-up…</source>
        <translation>编辑此配置(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete This Set-up…</source>
        <translation>删除此配置(&amp;D)…</translation>
    </message>
    <message>
        <source>Delete the set-up “%1”? Specimens already imported keep their scale and flat field.</source>
        <translation>删除配置“%1”？已导入的试样仍保留其比例尺和平场。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>pickglass::CameraDialog</name>
    <message>
        <source>No scale</source>
        <translation>无比例尺</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Camera Set-up</source>
        <translation>拍摄配置</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Choose a Picture…</source>
        <translation>选择图像…</translation>
    </message>
    <message>
        <source>A set-up is a camera at a fixed distance under fixed lamps. Photographs of its size get its scale and flat field as they are imported. To measure the scale, first draw a line of known length on one of them.</source>
        <translation>拍摄配置指距离固定、光源固定的一台相机。尺寸相符的照片在导入时会采用它的比例尺和平场。要测定比例尺，请先在其中一张照片上画一条已知长度的线。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>宽度和高度</translation>
    </message>
    <message>
        <source>Pixels per mm</source>
        <translation>像素/mm</translation>
    </message>
    <message>
        <source>Flat field</source>
        <translation>平场</translation>
    </message>
    <message>
        <source>Picture of a Blank Card</source>
        <translation>空白卡的图像</translation>
    </message>
    <message>
        <source>It is %1 × %2 pixels, but the set-up is for %3 × %4.</source>
        <translation>图像为 %1 × %2 像素，而此配置适用于 %3 × %4。</translation>
    </message>
    <message>
        <source>Another set-up has this name.</source>
        <translation>已有同名配置。</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>正在读取图像…</translation>
    </message>
    <message>
        <source>To even out the light, photograph a blank grey card that fills the frame.</source>
        <translation>要校正光照不匀，请拍摄一张充满画面的空白灰卡。</translation>
    </message>
    <message>
        <source>The light will be evened out.</source>
        <translation>将校正光照不匀。</translation>
    </message>
</context>
<context>
    <name>pickglass::Canvas</name>
    <message>
        <source>Arrows move; hold Space to drag</source>
        <translation>方向键移动；按住空格键拖动</translation>
    </message>
</context>
<context>
    <name>pickglass::ClassList</name>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The digit keys choose a class. Right-click to add or change one.</source>
        <translation>用数字键选择类别。右键单击可添加或修改。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>New Class…</source>
        <translation>新建类别…</translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>重命名类别</translation>
    </message>
    <message>
        <source>Change Colour…</source>
        <translation>更改颜色…</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>更改颜色</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
</context>
<context>
    <name>pickglass::ComparisonPanel</name>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>Evaluate Settings on Many Specimens…</source>
        <translation>用多个试样评估设置…</translation>
    </message>
    <message>
        <source>There is no truth to measure against. Draw it under Annotate, or import masks from the Truth menu.</source>
        <translation>没有可供对比的真值。请在“标注”中绘制，或从“真值”菜单导入掩膜。</translation>
    </message>
    <message>
        <source>There is no up-to-date result to measure. Analyse the specimen first.</source>
        <translation>没有可供评估的最新结果。请先分析试样。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在对比…</translation>
    </message>
    <message>
        <source>Run %1, as the machine gave it, against the version “%2”.</source>
        <translation>第 %1 次分析的原始结果与版本“%2”对比。</translation>
    </message>
</context>
<context>
    <name>pickglass::DendrogramPlot</name>
    <message>
        <source>Click a branch, or drag the dashed cut</source>
        <translation>点击分支，或拖动切分虚线</translation>
    </message>
    <message>
        <source>Merge height</source>
        <translation>合并高度</translation>
    </message>
</context>
<context>
    <name>pickglass::DragTool</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>pickglass::EvaluationDialog</name>
    <message>
        <source>Evaluate Settings</source>
        <translation>评估设置</translation>
    </message>
    <message>
        <source>How well does it do on your cloth?</source>
        <translation>在您的织物上效果如何？</translation>
    </message>
    <message>
        <source>Evaluate analyses each specimen that has a truth, and measures the result against it. Nothing in the project is changed.</source>
        <translation>“评估”会分析每个有真值的试样，并将结果与真值对比，不会更改项目中的任何内容。</translation>
    </message>
    <message>
        <source>A setting picked on these specimens will do somewhat worse on others: check it on some that you kept aside.</source>
        <translation>按这些试样选出的设置，用于其他试样时效果会略差：请用另外留出的试样验证。</translation>
    </message>
    <message>
        <source>Setting A</source>
        <translation>设置 A</translation>
    </message>
    <message>
        <source>Compare with setting B</source>
        <translation>与设置 B 对比</translation>
    </message>
    <message>
        <source>Use on the Page</source>
        <translation>应用到页面</translation>
    </message>
    <message>
        <source>Specimens with a truth in the project: %1. Select several to narrow this.</source>
        <translation>项目中有真值的试样：%1 个。选择多个试样可缩小范围。</translation>
    </message>
    <message>
        <source>Specimens with a truth among the %1 selected: %2.</source>
        <translation>所选 %1 个试样中有真值的：%2 个。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在评估</translation>
    </message>
    <message>
        <source>Stop (%1 of %2 done)</source>
        <translation>停止（已完成 %1/%2）</translation>
    </message>
    <message>
        <source>The figures cover only %1 of %2 specimens. %3</source>
        <translation>指标仅涵盖 %2 个试样中的 %1 个。%3</translation>
    </message>
</context>
<context>
    <name>pickglass::GradePlot</name>
    <message>
        <source>Grade against stage</source>
        <translation>等级随阶段的变化</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最低要求</translation>
    </message>
</context>
<context>
    <name>pickglass::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>The whole project (the latest %L1 changes)</source>
        <translation>整个项目（最近 %L1 项更改）</translation>
    </message>
    <message>
        <source>The specimen “%1” and its sample</source>
        <translation>试样“%1”及其样品</translation>
    </message>
</context>
<context>
    <name>pickglass::Importer</name>
    <message>
        <source>There are no photographs or cubes in this folder.</source>
        <translation>此文件夹中没有照片或数据立方体。</translation>
    </message>
    <message>
        <source>Looking for photographs and cubes</source>
        <translation>正在查找照片和数据立方体</translation>
    </message>
    <message numerus="yes">
        <source>Importing %n cube(s)</source>
        <translation>
            <numerusform>正在导入 %n 个数据立方体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Importing %n photograph(s)</source>
        <translation>
            <numerusform>正在导入 %n 张照片</numerusform>
        </translation>
    </message>
    <message>
        <source>Generating demo specimens</source>
        <translation>正在生成演示试样</translation>
    </message>
    <message>
        <source>As generated</source>
        <translation>生成时的真值</translation>
    </message>
    <message>
        <source>Link to the Cube</source>
        <translation>链接数据立方体</translation>
    </message>
    <message>
        <source>It is in the project already, as “%1”.</source>
        <translation>项目中已有此文件，名为“%1”。</translation>
    </message>
    <message>
        <source>Import Samples</source>
        <translation>导入样品</translation>
    </message>
    <message>
        <source>These columns were not used: %1.</source>
        <translation>以下列未使用：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Importing samples</source>
        <translation>正在导入样品</translation>
    </message>
</context>
<context>
    <name>pickglass::IssuedReportsDialog</name>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>签发时间</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>客户</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Authorised by</source>
        <translation>批准人</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Issued Reports</source>
        <translation>已签发的报告</translation>
    </message>
    <message>
        <source>Replaced by %1</source>
        <translation>已被 %1 替代</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>Save a Copy and Open It…</source>
        <translation>保存副本并打开…</translation>
    </message>
    <message>
        <source>None yet. Select specimens and choose Report.</source>
        <translation>暂无。请选择试样，再点击“报告”。</translation>
    </message>
    <message>
        <source>To correct one, make the report again and name the one that it replaces.</source>
        <translation>如需更正，请重新生成报告，并指明它替代哪一份。</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Saving the report</source>
        <translation>正在保存报告</translation>
    </message>
    <message>
        <source>The project&apos;s copy of this report is missing or was altered. Restore it from a backup.</source>
        <translation>项目中此报告的副本已丢失或被改动。请从备份恢复。</translation>
    </message>
</context>
<context>
    <name>pickglass::Job</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>pickglass::JobRow</name>
    <message>
        <source>Show All…</source>
        <translation>全部显示…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1/%2</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancelled after %1 of %2</source>
        <translation>已取消，完成 %1/%2</translation>
    </message>
    <message>
        <source>There was nothing to do</source>
        <translation>没有需要处理的内容</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n 项失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 条警告</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
</context>
<context>
    <name>pickglass::LaboratoryDialog</name>
    <message>
        <source>Laboratory</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>Up to eight lines</source>
        <translation>最多八行</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Choose the Logo</source>
        <translation>选择标志</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>pickglass::MainWindow</name>
    <message>
        <source>Project %1</source>
        <translation>项目 %1</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Choose a Project&apos;s Folder</source>
        <translation>选择项目文件夹</translation>
    </message>
    <message>
        <source>Open the &amp;Demo Project</source>
        <translation>打开演示项目(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Specimen</source>
        <translation>试样(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复核(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Truth</source>
        <translation>真值(&amp;T)</translation>
    </message>
    <message>
        <source>Re&amp;ports</source>
        <translation>报告(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Pickglass</source>
        <translation>关于 Pickglass(&amp;A)</translation>
    </message>
    <message>
        <source>About Pickglass</source>
        <translation>关于 Pickglass</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Pickglass %1&lt;/h3&gt;&lt;p&gt;A workbench for textile laboratories.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It comes with no warranty.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Pickglass %1&lt;/h3&gt;&lt;p&gt;纺织实验室工作台。&lt;/p&gt;&lt;p&gt;本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布，不提供任何担保。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>German and Chinese are model-translated</source>
        <translation>德文和中文由语言模型翻译</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>A job is still running. If you stop it, what it has finished is kept.</source>
        <translation>仍有任务在运行。停止后，已完成的部分会保留。</translation>
    </message>
    <message>
        <source>Stop the Job</source>
        <translation>停止任务</translation>
    </message>
    <message>
        <source>Name the New Project&apos;s Folder</source>
        <translation>为新项目的文件夹命名</translation>
    </message>
    <message>
        <source>Demo (synthetic)</source>
        <translation>演示（合成图像）</translation>
    </message>
    <message>
        <source>%1 – Pickglass</source>
        <translation>%1 – Pickglass</translation>
    </message>
    <message>
        <source>Pickglass</source>
        <translation>Pickglass</translation>
    </message>
    <message>
        <source>A workbench for textile laboratories.</source>
        <translation>纺织实验室工作台。</translation>
    </message>
    <message>
        <source>A project to open, or photographs to import.</source>
        <translation>要打开的项目，或要导入的照片。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>&amp;Import Photographs or Cubes…</source>
        <translation>导入照片或数据立方体(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>pickglass::ManualWindow</name>
    <message>
        <source>Pickglass Manual (in English)</source>
        <translation>Pickglass 手册（英文）</translation>
    </message>
</context>
<context>
    <name>pickglass::MaskVersions</name>
    <message>
        <source>Start Blank</source>
        <translation>从空白开始</translation>
    </message>
    <message>
        <source>Start from Another Version</source>
        <translation>从其他版本开始</translation>
    </message>
    <message>
        <source>Start from the Result</source>
        <translation>从结果开始</translation>
    </message>
    <message>
        <source>Choose the Truth</source>
        <translation>选择真值</translation>
    </message>
    <message>
        <source>Remove Version</source>
        <translation>移除版本</translation>
    </message>
</context>
<context>
    <name>pickglass::MatrixPlot</name>
    <message>
        <source>Blocks, in the tree&apos;s order</source>
        <translation>分块（按聚类树顺序）</translation>
    </message>
</context>
<context>
    <name>pickglass::OperatorChooser</name>
    <message>
        <source>&amp;Operator</source>
        <translation>操作员(&amp;O)</translation>
    </message>
    <message>
        <source>The operator, whose name is recorded with every change</source>
        <translation>操作员，每项更改都会记录其姓名</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>&amp;New Operator…</source>
        <translation>新建操作员(&amp;N)…</translation>
    </message>
    <message>
        <source>New Operator</source>
        <translation>新建操作员</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
</context>
<context>
    <name>pickglass::ParameterForm</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>pickglass::Plot</name>
    <message>
        <source>Export this plot…</source>
        <translation>导出此图表…</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
</context>
<context>
    <name>pickglass::PolygonTool</name>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
</context>
<context>
    <name>pickglass::ProjectView</name>
    <message>
        <source>Analyse on I&amp;mport</source>
        <translation>导入时分析(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Report on the Selected Specimens…</source>
        <translation>为所选试样生成报告(&amp;R)…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 结果</translation>
    </message>
    <message>
        <source>Export the Results</source>
        <translation>导出结果</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Issued Reports…</source>
        <translation>已签发的报告(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Laboratory&apos;s Name and Logo…</source>
        <translation>实验室名称和标志(&amp;L)…</translation>
    </message>
    <message>
        <source>Export All Results for &amp;English Excel…</source>
        <translation>导出全部结果（英文版 Excel）(&amp;E)…</translation>
    </message>
    <message>
        <source>Export All Results for &amp;German Excel…</source>
        <translation>导出全部结果（德文版 Excel）(&amp;G)…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Sa&amp;mples…</source>
        <translation>样品(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>历史记录(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Analyse the Selected Specimens</source>
        <translation>分析所选试样(&amp;A)</translation>
    </message>
    <message>
        <source>Analyse All &amp;New and Out of Date</source>
        <translation>分析所有新增和已过期的试样(&amp;N)</translation>
    </message>
</context>
<context>
    <name>pickglass::ReportDialog</name>
    <message>
        <source>Authorise and Issue</source>
        <translation>批准并签发</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>DRAFT %1</source>
        <translation>草稿 %1</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>Laboratory&apos;s Name and Logo…</source>
        <translation>实验室名称和标志…</translation>
    </message>
    <message>
        <source>No earlier report</source>
        <translation>无原报告</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Your full name</source>
        <translation>您的全名</translation>
    </message>
    <message>
        <source>Remarks and deviations</source>
        <translation>备注及偏离说明</translation>
    </message>
    <message>
        <source>Corrects and replaces</source>
        <translation>更正并替代</translation>
    </message>
    <message>
        <source>Reason for the correction</source>
        <translation>更正原因</translation>
    </message>
    <message>
        <source>Authorised by</source>
        <translation>批准人</translation>
    </message>
    <message numerus="yes">
        <source>And %n more like these.</source>
        <translation>
            <numerusform>另有 %n 条类似问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>The laboratory has no name yet.</source>
        <translation>尚未填写实验室名称。</translation>
    </message>
    <message>
        <source>A correction needs a reason.</source>
        <translation>更正须填写原因。</translation>
    </message>
    <message>
        <source>Nobody is named to authorise it.</source>
        <translation>未填写批准人。</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Save as Draft…</source>
        <translation>保存为草稿…</translation>
    </message>
    <message>
        <source>Issued as No. %1, and kept in the project.</source>
        <translation>已签发，编号 %1，并已存入项目。</translation>
    </message>
    <message>
        <source>Ready. Once issued, a report cannot be changed, only replaced.</source>
        <translation>已就绪。报告签发后不能修改，只能替代。</translation>
    </message>
    <message>
        <source>It stays a draft for now:</source>
        <translation>目前仍为草稿：</translation>
    </message>
    <message>
        <source>Saving the draft</source>
        <translation>正在保存草稿</translation>
    </message>
</context>
<context>
    <name>pickglass::ReviewQueue</name>
    <message>
        <source>Reject (X)</source>
        <translation>否决（X）</translation>
    </message>
    <message>
        <source>Class (1–9)</source>
        <translation>类别（1–9）</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>&amp;Accept, or Confirm and Go On</source>
        <translation>接受，或确认并继续(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translation>否决(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Withdraw the Verdict</source>
        <translation>撤回判定(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>下一个检出项(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>上一个检出项(&amp;P)</translation>
    </message>
    <message>
        <source>Accept All Open Findings</source>
        <translation>接受全部待复核的检出项</translation>
    </message>
    <message>
        <source>Reject All Open Findings</source>
        <translation>否决全部待复核的检出项</translation>
    </message>
    <message>
        <source>Accept (Enter)</source>
        <translation>接受（Enter）</translation>
    </message>
    <message>
        <source>Review (Enter)</source>
        <translation>复核（Enter）</translation>
    </message>
    <message numerus="yes">
        <source>%n left to review. J and K step through them; A adds one that was missed.</source>
        <translation>
            <numerusform>还有 %n 项待复核。按 J 和 K 逐项查看；按 A 添加漏检项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>下一个（Enter）</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>确认（Enter）</translation>
    </message>
    <message>
        <source>Look over the whole specimen, add anything missed with A, and confirm it.</source>
        <translation>请查看整个试样，按 A 添加漏检项，然后确认。</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>否决</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Reject All</source>
        <translation>全部否决</translation>
    </message>
    <message>
        <source>Accept All</source>
        <translation>全部接受</translation>
    </message>
    <message>
        <source>Withdraw Verdict</source>
        <translation>撤回判定</translation>
    </message>
    <message>
        <source>Add Missed Finding</source>
        <translation>添加漏检项</translation>
    </message>
    <message>
        <source>Confirm Specimen</source>
        <translation>确认试样</translation>
    </message>
</context>
<context>
    <name>pickglass::RunChooser</name>
    <message>
        <source>Run</source>
        <translation>分析记录</translation>
    </message>
    <message>
        <source>Choose Another Run</source>
        <translation>选择其他分析记录</translation>
    </message>
    <message>
        <source>Run %1  ·  %2  ·  %3</source>
        <translation>第 %1 次分析  ·  %2  ·  %3</translation>
    </message>
    <message>
        <source>Pickglass %1</source>
        <translation>Pickglass %1</translation>
    </message>
</context>
<context>
    <name>pickglass::SampleForm</name>
    <message>
        <source>No limit</source>
        <translation>无限值</translation>
    </message>
    <message>
        <source>Not agreed</source>
        <translation>未约定</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>客户</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>订单</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>批号</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>year-month-day</source>
        <translation>年-月-日</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>收样日期</translation>
    </message>
    <message>
        <source>The buyer&apos;s limits</source>
        <translation>买方限值</translation>
    </message>
    <message>
        <source>Most defect points</source>
        <translation>疵点扣分上限</translation>
    </message>
    <message>
        <source>Lowest pilling grade</source>
        <translation>最低起球等级</translation>
    </message>
    <message>
        <source>At rubs, turns or minutes</source>
        <translation>对应次数、转数或分钟数</translation>
    </message>
</context>
<context>
    <name>pickglass::SamplesDialog</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message numerus="yes">
        <source>Assign the %n Selected Specimen(s)</source>
        <translation>
            <numerusform>归入所选的 %n 个试样</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样品</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Import Table…</source>
        <translation>导入表格…</translation>
    </message>
    <message>
        <source>A sample is the cloth that a customer sent. Add one, or import a table, and assign its specimens to it.</source>
        <translation>样品是客户送来的织物。请添加样品或导入表格，再将试样归入样品。</translation>
    </message>
    <message>
        <source>Remove Sample</source>
        <translation>移除样品</translation>
    </message>
    <message>
        <source>Import Samples</source>
        <translation>导入样品</translation>
    </message>
    <message>
        <source>Tables (*.csv *.CSV *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>表格 (*.csv *.CSV *.tsv *.txt *.xlsx);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Assign to Sample</source>
        <translation>归入样品</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>样品 %1</translation>
    </message>
    <message>
        <source>Add Sample</source>
        <translation>添加样品</translation>
    </message>
    <message>
        <source>A sample needs a name.</source>
        <translation>样品须有名称。</translation>
    </message>
    <message>
        <source>Another sample is called “%1” already.</source>
        <translation>已有名为“%1”的样品。</translation>
    </message>
    <message>
        <source>Edit Sample</source>
        <translation>编辑样品</translation>
    </message>
</context>
<context>
    <name>pickglass::SettingsForm</name>
    <message>
        <source>Settings saved under a name, such as a fabric&apos;s. The command line takes them with --preset.</source>
        <translation>按名称（如织物名称）保存的设置。命令行中可用 --preset 调用。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Save These Settings As…</source>
        <translation>将这些设置另存为…</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>保存预设</translation>
    </message>
    <message>
        <source>Name, such as the fabric&apos;s</source>
        <translation>名称，如织物名称</translation>
    </message>
    <message>
        <source>Replace the preset “%1”?</source>
        <translation>替换预设“%1”？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Delete This Preset…</source>
        <translation>删除此预设…</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>删除预设“%1”？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>pickglass::SpecimenModel</name>
    <message>
        <source>Imported from %1</source>
        <translation>导入自 %1</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>合成图像</translation>
    </message>
    <message>
        <source>Synthetic · %1</source>
        <translation>合成图像 · %1</translation>
    </message>
</context>
<context>
    <name>pickglass::SpecimenPanel</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Searches names, samples, customers, orders, lots and colours</source>
        <translation>搜索名称、样品、客户、订单、批号和颜色</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>全部状态</translation>
    </message>
    <message>
        <source>Flawed</source>
        <translation>有问题</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>待检查</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>未分析</translation>
    </message>
    <message>
        <source>To confirm</source>
        <translation>待确认</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Assign to Sa&amp;mple</source>
        <translation>归入样品(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>Remove from Pro&amp;ject</source>
        <translation>从项目中移除(&amp;J)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Specimen</source>
        <translation>上一个试样(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Specimen</source>
        <translation>下一个试样(&amp;X)</translation>
    </message>
    <message>
        <source>Select &amp;All Listed</source>
        <translation>全选列表中的试样(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Assign to Sample</source>
        <translation>归入样品</translation>
    </message>
    <message>
        <source>No sample</source>
        <translation>无样品</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n specimen(s), with their verdicts, masks, grades or charts, from the project? Undo brings them back only until the project is closed.</source>
        <translation>
            <numerusform>从项目中移除 %n 个试样及其判定、掩膜、等级和编织图？只有在关闭项目之前才能撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Specimen(s)</source>
        <translation>
            <numerusform>移除 %n 个试样</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n specimen(s)</source>
        <translation>
            <numerusform>%n 个试样</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n specimen(s) match</source>
        <translation>
            <numerusform>%n 个试样中有 %1 个匹配</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 selected</source>
        <translation>%1，已选 %2 个</translation>
    </message>
</context>
<context>
    <name>pickglass::SpecimenView</name>
    <message>
        <source>no scale yet, so sizes are in pixels</source>
        <translation>尚无比例尺，尺寸以像素计</translation>
    </message>
    <message>
        <source>%L1 px/mm</source>
        <translation>%L1 px/mm</translation>
    </message>
    <message>
        <source>%1, from the file&apos;s %L2 dpi</source>
        <translation>%1，取自文件的 %L2 dpi</translation>
    </message>
    <message>
        <source>%1, from the set-up “%2”</source>
        <translation>%1，取自配置“%2”</translation>
    </message>
    <message>
        <source>%1, from the disc&apos;s diameter</source>
        <translation>%1，按圆形试样直径确定</translation>
    </message>
    <message>
        <source>%1, from a drawn line</source>
        <translation>%1，按所画线段确定</translation>
    </message>
    <message>
        <source>Select and &amp;Pan</source>
        <translation>选择和平移(&amp;P)</translation>
    </message>
    <message>
        <source>Mark the &amp;Region to Analyse</source>
        <translation>标记分析区域(&amp;R)</translation>
    </message>
    <message>
        <source>Drag a rectangle round the cloth to analyse. Esc cancels.</source>
        <translation>拖动框选要分析的布面。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Set the &amp;Scale by a Line</source>
        <translation>画线设置比例尺(&amp;S)</translation>
    </message>
    <message>
        <source>Drag a line along something of known length, such as a ruler. Esc cancels.</source>
        <translation>沿直尺等已知长度的物体拖出一条线。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Clear the Region</source>
        <translation>清除区域</translation>
    </message>
    <message>
        <source>Clear the Scale</source>
        <translation>清除比例尺</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Actual Pixels</source>
        <translation>实际像素(&amp;A)</translation>
    </message>
    <message>
        <source>Show O&amp;verlays</source>
        <translation>显示叠加层(&amp;V)</translation>
    </message>
    <message>
        <source>Opacity of the overlays</source>
        <translation>叠加层不透明度</translation>
    </message>
    <message>
        <source>Drop photographs here</source>
        <translation>将照片拖到此处</translation>
    </message>
    <message>
        <source>Files and whole folders both work. You can also choose Import, above, or pick a specimen on the left.</source>
        <translation>文件或整个文件夹均可。也可点击上方的“导入”，或在左侧选择试样。</translation>
    </message>
    <message>
        <source>The photograph cannot be shown</source>
        <translation>无法显示照片</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>light evened out</source>
        <translation>已校正光照</translation>
    </message>
    <message>
        <source>synthetic</source>
        <translation>合成图像</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Drag a larger rectangle: at least %1 × %1 pixels.</source>
        <translation>请拖出更大的矩形：至少 %1 × %1 像素。</translation>
    </message>
    <message>
        <source>Mark the Region</source>
        <translation>标记区域</translation>
    </message>
    <message>
        <source>Drag a longer line: the longer it is, the truer the scale.</source>
        <translation>请拖出更长的线：线越长，比例尺越准。</translation>
    </message>
    <message>
        <source>Set the Scale</source>
        <translation>设置比例尺</translation>
    </message>
</context>
<context>
    <name>pickglass::SpectrumPlot</name>
    <message>
        <source>Spectrum</source>
        <translation>光谱</translation>
    </message>
    <message>
        <source>Lines mark the selected bands. Drag across bands to exclude them, or to take them back in.</source>
        <translation>竖线标出所选波段。在波段上拖动可将其排除或恢复。</translation>
    </message>
</context>
<context>
    <name>pickglass::TrialResults</name>
    <message>
        <source>Found against false alarms</source>
        <translation>检出率与误报</translation>
    </message>
    <message>
        <source>False alarms per picture. Click a point to use it</source>
        <translation>每张图像的误报数。点击数据点即可选用</translation>
    </message>
    <message>
        <source>Found, %</source>
        <translation>检出率（%）</translation>
    </message>
    <message>
        <source>Double-click a specimen to see it</source>
        <translation>双击试样可查看</translation>
    </message>
    <message>
        <source>F1 and IoU are means over the pictures with marks. The others count all pictures together.</source>
        <translation>F1 和 IoU 为有标记图像的平均值，其他指标按全部图像合并统计。</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>试样</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message numerus="yes">
        <source>%n specimen(s)</source>
        <translation>
            <numerusform>%n 个试样</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: no sensitivity to vary</source>
        <translation>%1：没有可调的灵敏度</translation>
    </message>
    <message numerus="yes">
        <source>%1 at sensitivity %2: %3 of %4 found, %n false alarm(s)</source>
        <translation>
            <numerusform>%1，灵敏度 %2：%4 个中检出 %3 个，误报 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
</context>
<context>
    <name>pickglass::TruthTabs</name>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Back to the Resul&amp;t</source>
        <translation>返回结果(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Compare the Result with the Truth</source>
        <translation>对比结果与真值(&amp;C)</translation>
    </message>
    <message>
        <source>E&amp;valuate Settings…</source>
        <translation>评估设置(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Import Masks for These Specimens…</source>
        <translation>为这些试样导入掩膜(&amp;I)…</translation>
    </message>
    <message>
        <source>Choose the Folder of Masks</source>
        <translation>选择掩膜文件夹</translation>
    </message>
    <message>
        <source>E&amp;xport Photographs, Masks and COCO…</source>
        <translation>导出照片、掩膜和 COCO(&amp;X)…</translation>
    </message>
    <message>
        <source>Choose Where to Put the New Folder</source>
        <translation>选择新文件夹的位置</translation>
    </message>
</context>
<context>
    <name>pickglass::VersionTable</name>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>IoU</source>
        <translation>IoU</translation>
    </message>
    <message>
        <source>Use as Truth</source>
        <translation>设为真值</translation>
    </message>
    <message>
        <source>F1 and IoU are each version&apos;s agreement with the one on show, pixel by pixel. 1 is the same.</source>
        <translation>F1 和 IoU 表示各版本与当前版本逐像素的一致性，1 为完全相同。</translation>
    </message>
    <message>
        <source>Remove this version</source>
        <translation>移除此版本</translation>
    </message>
    <message>
        <source>Start Mine</source>
        <translation>新建我的版本</translation>
    </message>
    <message>
        <source>Blank: Nothing to Mark</source>
        <translation>空白：无需标记</translation>
    </message>
    <message>
        <source>From the Machine&apos;s Result</source>
        <translation>基于自动分析结果</translation>
    </message>
    <message>
        <source>From the Version on Show</source>
        <translation>基于当前版本</translation>
    </message>
    <message>
        <source>%1 (not begun)</source>
        <translation>%1（未开始）</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
</context>
<context>
    <name>pickglass::WelcomePage</name>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Pickglass</source>
        <translation>Pickglass</translation>
    </message>
    <message>
        <source>Find defects, cut out motifs, grade pilling and chart knitting. Drop photographs or captures here to start.</source>
        <translation>检测疵点、提取纹样、评定起球、识别编织图。将照片或高光谱数据拖到此处即可开始。</translation>
    </message>
    <message>
        <source>The demo project holds synthetic cloth, generated to try the program on.</source>
        <translation>演示项目中的织物是合成图像，供试用本程序。</translation>
    </message>
    <message>
        <source>%1   (%2)</source>
        <translation>%1   （%2）</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::DefectModel</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1 with an area of %2</source>
        <translation>%1，面积 %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Size, %1</source>
        <translation>尺寸（%1）</translation>
    </message>
    <message>
        <source>At, %1</source>
        <translation>位置（%1）</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>显著度</translation>
    </message>
    <message>
        <source>Length and width</source>
        <translation>长度和宽度</translation>
    </message>
    <message>
        <source>The middle of the defect, from the left and from the top</source>
        <translation>疵点中心距左边和上边的距离</translation>
    </message>
    <message>
        <source>How far it stands out from sound cloth. At the default sensitivity, 1 is just a defect.</source>
        <translation>与正常布面的差异程度。默认灵敏度下，达到 1 即为疵点。</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::DefectsPage</name>
    <message>
        <source>Defects</source>
        <translation>疵点</translation>
    </message>
    <message>
        <source>Inspect and Review</source>
        <translation>检验与复核</translation>
    </message>
    <message>
        <source>R&amp;oll Sheets…</source>
        <translation>验布单(&amp;O)…</translation>
    </message>
    <message>
        <source>Heat &amp;Map</source>
        <translation>热力图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Plots of the Published Method</source>
        <translation>文献方法的图表(&amp;P)</translation>
    </message>
    <message>
        <source>The result cannot be shown</source>
        <translation>无法显示结果</translation>
    </message>
    <message>
        <source>Not inspected</source>
        <translation>未检验</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Check the photograph</source>
        <translation>请检查照片</translation>
    </message>
    <message>
        <source>No defects</source>
        <translation>无疵点</translation>
    </message>
    <message numerus="yes">
        <source>%n defect(s)</source>
        <translation>
            <numerusform>%n 个疵点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, confirmed</source>
        <translation>%1，已确认</translation>
    </message>
    <message numerus="yes">
        <source>Inspecting %n specimen(s)</source>
        <translation>
            <numerusform>正在检验 %n 个试样</numerusform>
        </translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Not inspected yet</source>
        <translation>尚未检验</translation>
    </message>
    <message>
        <source>Press Inspect. The settings above suit most cloth as they are.</source>
        <translation>请点击“检验”。上方设置适用于大多数织物，无需调整。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Cutting the tree</source>
        <translation>正在切分聚类树</translation>
    </message>
    <message>
        <source>Move the Cut</source>
        <translation>移动切分线</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::EvidencePanel</name>
    <message>
        <source>JSD dissimilarity</source>
        <translation>JSD 相异度</translation>
    </message>
    <message>
        <source>Ward dendrogram</source>
        <translation>Ward 聚类树</translation>
    </message>
    <message>
        <source>Period curves</source>
        <translation>周期曲线</translation>
    </message>
    <message>
        <source>Shift, px. Click a dip to use it</source>
        <translation>位移（px）。点击波谷即可选用</translation>
    </message>
    <message>
        <source>RMS difference</source>
        <translation>均方根差</translation>
    </message>
    <message>
        <source>Top left crop</source>
        <translation>左上裁图</translation>
    </message>
    <message>
        <source>Bottom left crop</source>
        <translation>左下裁图</translation>
    </message>
    <message>
        <source>Top right crop</source>
        <translation>右上裁图</translation>
    </message>
    <message>
        <source>Bottom right crop</source>
        <translation>右下裁图</translation>
    </message>
    <message>
        <source>Section </source>
        <translation>分区 </translation>
    </message>
    <message>
        <source>A large photograph is clustered in sections. Click the cloth to go to one.</source>
        <translation>大幅照片按分区聚类。点击布面可转到相应分区。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>The blocks, tree and period curves of the published method appear here.</source>
        <translation>此处显示文献方法的分块、聚类树和周期曲线。</translation>
    </message>
    <message>
        <source>Comparing the blocks…</source>
        <translation>正在比较分块…</translation>
    </message>
    <message>
        <source>Across: %1 px</source>
        <translation>横向：%1 px</translation>
    </message>
    <message>
        <source>Down: %1 px</source>
        <translation>纵向：%1 px</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>Too few whole blocks of this crop lie on the cloth.</source>
        <translation>此裁图中位于布面上的完整分块太少。</translation>
    </message>
    <message numerus="yes">
        <source>The published method&apos;s view: %n block(s) of %1 × %2 px</source>
        <translation>
            <numerusform>文献方法视图：%n 个分块，每块 %1 × %2 px</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::defects::FaultLog</name>
    <message>
        <source>At, m</source>
        <translation>位置（m）</translation>
    </message>
    <message>
        <source>Size, mm</source>
        <translation>尺寸（mm）</translation>
    </message>
    <message>
        <source>Or runs to, m</source>
        <translation>或延续至（m）</translation>
    </message>
    <message>
        <source>From edge, mm</source>
        <translation>距布边（mm）</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>登记</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove Fault</source>
        <translation>移除疵点</translation>
    </message>
    <message>
        <source>Give the metre mark, and either the fault&apos;s size or the mark that it runs to.</source>
        <translation>请填写米标，以及疵点尺寸或终点米标。</translation>
    </message>
    <message>
        <source>A running fault must end after it starts.</source>
        <translation>连续性疵点的终点必须在起点之后。</translation>
    </message>
    <message>
        <source>That is past the end of the roll, which is %L1 m long.</source>
        <translation>已超出布卷末端，卷长为 %L1 m。</translation>
    </message>
    <message>
        <source>A fault so long runs along the roll, and scores in every metre. Give the mark that it runs to.</source>
        <translation>这么长的疵点属于连续性疵点，每米都要扣分。请填写终点米标。</translation>
    </message>
    <message>
        <source>That is outside the usable width.</source>
        <translation>已超出有效幅宽。</translation>
    </message>
    <message>
        <source>Log Fault</source>
        <translation>登记疵点</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::FrameList</name>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>From, m</source>
        <translation>起点（m）</translation>
    </message>
    <message>
        <source>To, m</source>
        <translation>终点（m）</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Double-click a frame to review it</source>
        <translation>双击一帧进行复核</translation>
    </message>
    <message numerus="yes">
        <source>Add the %n Selected Specimen(s)</source>
        <translation>
            <numerusform>添加所选的 %n 个试样</numerusform>
        </translation>
    </message>
    <message>
        <source>Missing Frame</source>
        <translation>缺失帧</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>（缺失）</translation>
    </message>
    <message>
        <source>Keeps the place of a photograph that was not taken, after the chosen frame</source>
        <translation>在所选帧之后，为漏拍的照片留出位置</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Change Frames</source>
        <translation>更改帧</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::ResultPanel</name>
    <message>
        <source>Add a &amp;Missed Defect</source>
        <translation>添加漏检疵点(&amp;M)</translation>
    </message>
    <message>
        <source>Drag a box round it. Or: arrows move the box, Shift+arrows size it, Enter adds it.</source>
        <translation>拖动框选疵点。也可用方向键移动选框，Shift+方向键调整大小，Enter 添加。</translation>
    </message>
    <message>
        <source>No defects found</source>
        <translation>未发现疵点</translation>
    </message>
    <message numerus="yes">
        <source>%n defect(s) found</source>
        <translation>
            <numerusform>发现 %n 个疵点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n rejected</source>
        <translation>
            <numerusform>%1，已否决 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic method</source>
        <translation>自动方法</translation>
    </message>
    <message>
        <source>GLCM-JSD</source>
        <translation>GLCM-JSD</translation>
    </message>
    <message>
        <source>cut by hand at %L1</source>
        <translation>在 %L1 处手动切分</translation>
    </message>
    <message>
        <source>sensitivity %1</source>
        <translation>灵敏度 %1</translation>
    </message>
    <message>
        <source>%1 % of the picture inspected; the rest is shaded blue</source>
        <translation>已检验图像的 %1%，其余部分以蓝色标出</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message numerus="yes">
        <source>%n defect(s) shown as reviewed in an earlier run. Backspace gives this run&apos;s own outline.</source>
        <translation>
            <numerusform>%n 个疵点按先前分析中复核时的轮廓显示。按 Backspace 改用本次分析的轮廓。</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of date: the region has changed since this run. Inspect again.</source>
        <translation>已过期：本次分析后区域已更改。请重新检验。</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::RollDialog</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Roll Sheets</source>
        <translation>验布单</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Faults Logged by Metre Mark</source>
        <translation>按米标登记的疵点</translation>
    </message>
    <message>
        <source>All Flaws and Their Points</source>
        <translation>全部疵点及扣分</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Edit Roll</source>
        <translation>编辑布卷</translation>
    </message>
    <message>
        <source>New Roll</source>
        <translation>新建布卷</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>布卷</translation>
    </message>
    <message>
        <source>Remove Roll</source>
        <translation>移除布卷</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>布卷 %1</translation>
    </message>
    <message>
        <source>Add Roll</source>
        <translation>添加布卷</translation>
    </message>
    <message>
        <source>No roll yet</source>
        <translation>尚无布卷</translation>
    </message>
    <message>
        <source>A roll sheet lays photographs and logged faults along a roll, and grades it by the four-point system. Choose New Roll.</source>
        <translation>验布单将照片和登记的疵点沿布卷排列，并按四分制评定。请选择“新建布卷”。</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::RollForm</name>
    <message>
        <source>Length, m</source>
        <translation>长度（m）</translation>
    </message>
    <message>
        <source>Usable width, mm</source>
        <translation>有效幅宽（mm）</translation>
    </message>
    <message>
        <source>First frame at, m</source>
        <translation>首帧位置（m）</translation>
    </message>
    <message>
        <source>Frames overlap, mm</source>
        <translation>帧间重叠（mm）</translation>
    </message>
    <message>
        <source>Next frame lies</source>
        <translation>下一帧位于</translation>
    </message>
    <message>
        <source>Holes score</source>
        <translation>破洞扣分</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The sample names the customer and the buyer&apos;s limit.</source>
        <translation>客户和买方限值取自样品。</translation>
    </message>
    <message>
        <source>None, so no limit</source>
        <translation>无（不设限值）</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样品</translation>
    </message>
    <message>
        <source>The cloth outside the frames
was inspected by eye</source>
        <translation>各帧以外的布面
已经过目测检验</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::RollMap</name>
    <message>
        <source>Points</source>
        <translation>扣分</translation>
    </message>
    <message>
        <source>not inspected</source>
        <translation>未检验</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ChartCommands</name>
    <message>
        <source>Yarn %1</source>
        <translation>纱线 %1</translation>
    </message>
    <message>
        <source>&amp;Copy the Cells</source>
        <translation>复制格子(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste the Cells</source>
        <translation>粘贴格子(&amp;P)</translation>
    </message>
    <message>
        <source>Repeat the Cells over the Chart</source>
        <translation>用所选格子循环铺满编织图</translation>
    </message>
    <message>
        <source>Mirror the Cells</source>
        <translation>镜像格子</translation>
    </message>
    <message>
        <source>Other Bed, or Other Half on Top</source>
        <translation>切换针床或绞花上下层</translation>
    </message>
    <message>
        <source>Other Distance of the Move</source>
        <translation>切换移圈距离</translation>
    </message>
    <message>
        <source>Fit My Chart to the Grid</source>
        <translation>按网格调整我的编织图</translation>
    </message>
    <message>
        <source>Go Back to the Machine&apos;s Chart</source>
        <translation>恢复为自动识别的编织图</translation>
    </message>
    <message>
        <source>&amp;Accept the Cells and Go On</source>
        <translation>接受所选格子并继续(&amp;A)</translation>
    </message>
    <message>
        <source>Accept the Cells</source>
        <translation>接受格子</translation>
    </message>
    <message>
        <source>&amp;Next Doubtful Cell</source>
        <translation>下一个存疑格(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Doubtful Cell</source>
        <translation>上一个存疑格(&amp;P)</translation>
    </message>
    <message>
        <source>Next &amp;Guess</source>
        <translation>下一个推测格(&amp;G)</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 格</translation>
    </message>
    <message>
        <source>Paint %1 (%2)</source>
        <translation>绘制 %1（%2）</translation>
    </message>
    <message>
        <source>Copy some cells of a chart first.</source>
        <translation>请先复制编织图中的格子。</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ChartEditor</name>
    <message>
        <source>No chart yet</source>
        <translation>尚无编织图</translation>
    </message>
    <message>
        <source>Read the photograph (F5), or under File, import a chart or start a blank one.</source>
        <translation>请识别照片（F5），或在“文件”菜单中导入编织图或新建空白编织图。</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>The chart, drawn as fabric</source>
        <translation>编织图的织物效果</translation>
    </message>
    <message>
        <source>&amp;Select Cells</source>
        <translation>选择格子(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>Show the C&amp;ells</source>
        <translation>显示格子(&amp;E)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Slide left to see the photograph through the cells</source>
        <translation>向左滑动可透过格子看到照片</translation>
    </message>
    <message>
        <source>Label colours</source>
        <translation>标签颜色</translation>
    </message>
    <message>
        <source>Yarn colours</source>
        <translation>纱线颜色</translation>
    </message>
    <message>
        <source>Symbols only</source>
        <translation>仅符号</translation>
    </message>
    <message>
        <source>Colours of the cells</source>
        <translation>格子颜色</translation>
    </message>
    <message>
        <source>&amp;Type a Stitch</source>
        <translation>键入针法(&amp;T)</translation>
    </message>
    <message>
        <source>front %1</source>
        <translation>正面 %1</translation>
    </message>
    <message>
        <source>complete %1</source>
        <translation>完整 %1</translation>
    </message>
    <message>
        <source>yarn %1</source>
        <translation>纱线 %1</translation>
    </message>
    <message>
        <source>read as %1, %2 % sure</source>
        <translation>识别为 %1，置信度 %2%</translation>
    </message>
    <message>
        <source>Repaired to obey the syntax.</source>
        <translation>已按编织规则修正。</translation>
    </message>
    <message>
        <source>%1 × %2 cells are selected.</source>
        <translation>已选择 %1 × %2 格。</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ChartEvaluation</name>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Cells right</source>
        <translation>正确的格</translation>
    </message>
    <message>
        <source>Stitch</source>
        <translation>针法</translation>
    </message>
    <message>
        <source>In the truth</source>
        <translation>真值中数量</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>识别数</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Labels scored</source>
        <translation>评估的标签</translation>
    </message>
    <message>
        <source>How well does it read your fabric?</source>
        <translation>对您的织物识别效果如何？</translation>
    </message>
    <message>
        <source>Correct and confirm some charts. The machine&apos;s readings of those patches are then scored here.</source>
        <translation>请先修改并确认一些编织图，此处即可评估这些区块的自动识别结果。</translation>
    </message>
    <message>
        <source>Each stitch</source>
        <translation>各针法</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>A row is the true stitch, and a column what the machine read.</source>
        <translation>行为真实针法，列为自动识别的针法。</translation>
    </message>
    <message>
        <source>Confirmed patches among the selected specimens: %1.</source>
        <translation>所选试样中已确认的区块：%1 个。</translation>
    </message>
    <message>
        <source>Confirmed patches in the project: %1. Select several specimens to narrow this.</source>
        <translation>项目中已确认的区块：%1 个。选择多个试样可缩小范围。</translation>
    </message>
    <message>
        <source>Synthetic among them: %1.</source>
        <translation>其中合成图像：%1 个。</translation>
    </message>
    <message>
        <source>Left out, since they have no up-to-date reading: %1.</source>
        <translation>因没有最新识别结果而未计入：%1 个。</translation>
    </message>
    <message>
        <source>Complete labels that nobody painted follow from rules: agreeing with them is no accuracy.</source>
        <translation>未经人工绘制的完整标签由规则推出，与之一致并不代表准确。</translation>
    </message>
    <message>
        <source>The figures flatter a model that was trained on these patches, or whose mistakes were confirmed.</source>
        <translation>若模型用这些区块训练过，或其错误被确认，指标会偏高。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ChartImporter</name>
    <message>
        <source>Import “%1”</source>
        <translation>导入“%1”</translation>
    </message>
    <message>
        <source>Importing a chart</source>
        <translation>正在导入编织图</translation>
    </message>
    <message>
        <source>Import a Chart</source>
        <translation>导入编织图</translation>
    </message>
    <message>
        <source>The file holds bare numbers. What do they stand for?</source>
        <translation>文件中只有数字。这些数字代表什么？</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ChartSession</name>
    <message>
        <source>There is no chart yet.</source>
        <translation>尚无编织图。</translation>
    </message>
    <message>
        <source>Mend the faults before you confirm.</source>
        <translation>请先改正错误再确认。</translation>
    </message>
    <message>
        <source>Revision %1: %2</source>
        <translation>第 %1 次修订：%2</translation>
    </message>
    <message>
        <source>Go Back to the Machine&apos;s Chart</source>
        <translation>恢复为自动识别的编织图</translation>
    </message>
    <message>
        <source>Confirm the Chart</source>
        <translation>确认编织图</translation>
    </message>
    <message>
        <source>Withdraw the Confirmation</source>
        <translation>撤回确认</translation>
    </message>
    <message>
        <source>Your chart is %1 × %2, but the patch is now %3 × %4. In the Edit menu, fit it to the grid or go back to the machine&apos;s chart.</source>
        <translation>您的编织图为 %1 × %2，而区块现为 %3 × %4。请在“编辑”菜单中按网格调整，或恢复为自动识别的编织图。</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ExportDialog</name>
    <message>
        <source>Only machine instructions keep a cable&apos;s upper half, and a move&apos;s bed and distance.</source>
        <translation>只有机器指令能保留绞花的上下层关系，以及移圈的针床和距离。</translation>
    </message>
    <message>
        <source>Machine instructions are for one yarn. Labels that they cannot express are written as knit.</source>
        <translation>机器指令只适用于单纱线。无法表达的标签会写成成圈。</translation>
    </message>
    <message>
        <source>Export the Chart</source>
        <translation>导出编织图</translation>
    </message>
    <message>
        <source>Knitout, for a knitting machine</source>
        <translation>Knitout（用于电脑横机）</translation>
    </message>
    <message>
        <source>Printable chart (PDF)</source>
        <translation>可打印编织图（PDF）</translation>
    </message>
    <message>
        <source>Printable chart (SVG)</source>
        <translation>可打印编织图（SVG）</translation>
    </message>
    <message>
        <source>Palette PNG, one pixel a stitch</source>
        <translation>索引色 PNG，每个线圈一个像素</translation>
    </message>
    <message>
        <source>CSV for English Excel</source>
        <translation>CSV（英文版 Excel）</translation>
    </message>
    <message>
        <source>CSV for German Excel</source>
        <translation>CSV（德文版 Excel）</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>The fabric takes %1 needles, and %2 courses of pattern.</source>
        <translation>织物需用 %1 枚织针，花型共 %2 横列。</translation>
    </message>
    <message>
        <source>%1, not confirmed</source>
        <translation>%1，未确认</translation>
    </message>
    <message>
        <source>Exporting the chart</source>
        <translation>正在导出编织图</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::KnittingPage</name>
    <message>
        <source>Knitting</source>
        <translation>针织</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Charts (*.png *.csv *.xlsx *.PNG *.CSV);;All files (*)</source>
        <translation>编织图 (*.png *.csv *.xlsx *.PNG *.CSV);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import a Chart</source>
        <translation>导入编织图</translation>
    </message>
    <message>
        <source>Start a &amp;Blank Chart of This Patch</source>
        <translation>为此区块新建空白编织图(&amp;B)</translation>
    </message>
    <message>
        <source>Start a Blank Chart</source>
        <translation>新建空白编织图</translation>
    </message>
    <message>
        <source>E&amp;xport the Chart…</source>
        <translation>导出编织图(&amp;X)…</translation>
    </message>
    <message>
        <source>Import a C&amp;hart of This Patch…</source>
        <translation>导入此区块的编织图(&amp;H)…</translation>
    </message>
    <message>
        <source>Import a Chart &amp;without a Photograph…</source>
        <translation>导入无照片的编织图(&amp;W)…</translation>
    </message>
    <message>
        <source>Back to the Pho&amp;tograph</source>
        <translation>返回照片(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Edit the Chart</source>
        <translation>编辑编织图(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Compare the Readings with Confirmed Charts</source>
        <translation>对比识别结果与已确认的编织图(&amp;C)</translation>
    </message>
    <message>
        <source>“%1” has other patches in this project, so this chart does not apply.</source>
        <translation>“%1”在本项目中已有其他区块，因此这张编织图不适用。</translation>
    </message>
    <message>
        <source>The imported chart takes the place of yours. Undo brings that back only until the project is closed.</source>
        <translation>导入的编织图将替换您的编织图。关闭项目后将无法撤销。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ModelChooser</name>
    <message>
        <source>The model that reads photographs, and the one that completes charts.</source>
        <translation>识别照片的模型和补全编织图的模型。</translation>
    </message>
    <message>
        <source>For reading photographs</source>
        <translation>用于识别照片</translation>
    </message>
    <message>
        <source>For completing charts</source>
        <translation>用于补全编织图</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Models (*%1)</source>
        <translation>模型 (*%1)</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ModelLibrary</name>
    <message>
        <source>Shipped</source>
        <translation>自带</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::PatchLayer</name>
    <message>
        <source>%1, top left</source>
        <translation>%1，左上角</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::PatchPanel</name>
    <message>
        <source>Mark Corners</source>
        <translation>标记角点</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source> wales</source>
        <translation> 纵行</translation>
    </message>
    <message>
        <source> courses</source>
        <translation> 横列</translation>
    </message>
    <message>
        <source>Set the Wales</source>
        <translation>设置纵行数</translation>
    </message>
    <message>
        <source>Set the Courses</source>
        <translation>设置横列数</translation>
    </message>
    <message>
        <source>Move a Corner</source>
        <translation>移动角点</translation>
    </message>
    <message>
        <source>Mark the &amp;Corners of a Patch</source>
        <translation>标记区块角点(&amp;C)</translation>
    </message>
    <message>
        <source>Click a new patch&apos;s four corners or drag a rectangle. Drag a corner to move it. Esc ends.</source>
        <translation>点击新区块的四个角，或拖出一个矩形。拖动角点可移动。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Count the &amp;Wales and Courses Again</source>
        <translation>重新计数纵行和横列(&amp;W)</translation>
    </message>
    <message>
        <source>Count the Stitches</source>
        <translation>线圈计数</translation>
    </message>
    <message>
        <source>&amp;Turn the Patch: Its Next Side Is the Top</source>
        <translation>旋转区块：下一条边朝上(&amp;T)</translation>
    </message>
    <message>
        <source>Turn the Patch</source>
        <translation>旋转区块</translation>
    </message>
    <message>
        <source>Remove the Patch</source>
        <translation>移除区块</translation>
    </message>
    <message>
        <source>Remove this patch, with your chart of it? Undo brings them back only until the project is closed.</source>
        <translation>移除此区块及您为其绘制的编织图？关闭项目后将无法撤销。</translation>
    </message>
    <message>
        <source>Mark a Patch</source>
        <translation>标记区块</translation>
    </message>
    <message>
        <source>Counting stitches</source>
        <translation>正在计数线圈</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ReadingPanel</name>
    <message>
        <source>Edit the Chart (E)</source>
        <translation>编辑编织图（E）</translation>
    </message>
    <message>
        <source>Complete My Front Chart</source>
        <translation>补全我的正面编织图</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>&amp;Complete My Front Chart</source>
        <translation>补全我的正面编织图(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Train a Model…</source>
        <translation>训练模型(&amp;T)…</translation>
    </message>
    <message>
        <source>The second network gives your chart new complete labels, from its front labels and yarn type.</source>
        <translation>第二个网络根据正面标签和纱线类型，为您的编织图重新生成完整标签。</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n specimen(s)</source>
        <translation>
            <numerusform>正在识别 %n 个试样</numerusform>
        </translation>
    </message>
    <message>
        <source>The chart on show changed meanwhile, and was left as it is.</source>
        <translation>当前编织图在此期间已更改，故保持不变。</translation>
    </message>
    <message>
        <source>Complete the Chart</source>
        <translation>补全编织图</translation>
    </message>
    <message>
        <source>Completing the chart</source>
        <translation>正在补全编织图</translation>
    </message>
    <message>
        <source>Read the Stitches</source>
        <translation>识别线圈</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>尚未识别</translation>
    </message>
    <message>
        <source>Mark the corners of a patch of stitches. Without corners, the whole photograph is one patch.</source>
        <translation>请标记线圈区块的角点。不标记时，整张照片即为一个区块。</translation>
    </message>
    <message>
        <source>Check that the grid has one cell for each stitch. If it has not, mark the corners or correct the counts.</source>
        <translation>请检查网格是否每格对应一个线圈。如不对应，请标记角点或修改计数。</translation>
    </message>
    <message>
        <source>Your own chart is on show. No reading changes it.</source>
        <translation>当前显示的是您自己的编织图，识别不会改动它。</translation>
    </message>
    <message>
        <source>Doubtful cells: %1 of %2</source>
        <translation>存疑格：%1/%2</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ReviewPanel</name>
    <message>
        <source>Course</source>
        <translation>横列</translation>
    </message>
    <message>
        <source>Wale</source>
        <translation>纵行</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>&amp;Confirm the Chart</source>
        <translation>确认编织图(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Withdraw the Confirmation</source>
        <translation>撤回确认(&amp;W)</translation>
    </message>
    <message>
        <source>Click to paint the selection or load the brush.</source>
        <translation>点击可填入选区，或设为画笔内容。</translation>
    </message>
    <message>
        <source>Labels shown</source>
        <translation>显示的标签</translation>
    </message>
    <message>
        <source>Yarn type of the chart</source>
        <translation>编织图的纱线类型</translation>
    </message>
    <message>
        <source>One yarn</source>
        <translation>单纱线</translation>
    </message>
    <message>
        <source>Several yarns</source>
        <translation>多纱线</translation>
    </message>
    <message>
        <source>Change the Yarn Type</source>
        <translation>更改纱线类型</translation>
    </message>
    <message>
        <source>%1. Click to go to the next.</source>
        <translation>%1。点击转到下一个。</translation>
    </message>
    <message>
        <source>Doubtful: %1</source>
        <translation>存疑：%1</translation>
    </message>
    <message>
        <source>Repaired: %1</source>
        <translation>已修正：%1</translation>
    </message>
    <message>
        <source>Guessed: %1</source>
        <translation>推测：%1</translation>
    </message>
    <message>
        <source>Faults: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Your chart, not confirmed.</source>
        <translation>您的编织图，未确认。</translation>
    </message>
    <message>
        <source>The machine&apos;s chart, not confirmed.</source>
        <translation>自动识别的编织图，未确认。</translation>
    </message>
    <message>
        <source>N goes to the next doubtful cell, and Enter accepts it.</source>
        <translation>按 N 转到下一个存疑格，按 Enter 接受。</translation>
    </message>
    <message>
        <source>No real data was at hand to score complete labels or several yarns.</source>
        <translation>完整标签和多纱线识别尚无真实数据可供评估。</translation>
    </message>
    <message>
        <source>Confirm (Ctrl+Enter)</source>
        <translation>确认（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>With one yarn, the chart forgets which yarn each stitch has.</source>
        <translation>改为单纱线后，各线圈所用纱线的信息将丢失。</translation>
    </message>
    <message>
        <source>Use One Yarn</source>
        <translation>使用单纱线</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::StitchPalette</name>
    <message>
        <source>Stitches</source>
        <translation>线圈</translation>
    </message>
    <message>
        <source>Yarn %1</source>
        <translation>纱线 %1</translation>
    </message>
    <message>
        <source>Right-click to change its colour.</source>
        <translation>右键单击可更改颜色。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Number %1. %2</source>
        <translation>编号 %1。%2</translation>
    </message>
    <message>
        <source>Colour of the Yarn</source>
        <translation>纱线颜色</translation>
    </message>
    <message>
        <source>Change a Yarn&apos;s Colour</source>
        <translation>更改纱线颜色</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::TrainingDialog</name>
    <message>
        <source>On held-out swatches</source>
        <translation>留出的织片</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Use This Model</source>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>Train a Model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>Training runs on this computer&apos;s processor. You can go on working meanwhile, or stop it and resume later.</source>
        <translation>训练使用本机处理器。期间可继续工作，也可停止后再继续训练。</translation>
    </message>
    <message>
        <source>“%1” is now in use. Read a specimen again to see what it makes of it.</source>
        <translation>现已使用“%1”。重新识别试样即可查看效果。</translation>
    </message>
    <message>
        <source>Trained %1</source>
        <translation>训练于 %1</translation>
    </message>
    <message>
        <source>The model in use (fine-tuning)</source>
        <translation>当前模型（微调）</translation>
    </message>
    <message>
        <source>Nothing (a new network)</source>
        <translation>无（全新网络）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A folder with the folders “images” and “labels”, whose files pair by name.</source>
        <translation>含有“images”和“labels”子文件夹的文件夹，其中文件按名称配对。</translation>
    </message>
    <message>
        <source>Choose the Folder of Photographs and Labels</source>
        <translation>选择存放照片和标签的文件夹</translation>
    </message>
    <message>
        <source>And a folder</source>
        <translation>附加文件夹</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>训练数据</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>初始模型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>This project&apos;s confirmed charts (%1)</source>
        <translation>本项目已确认的编织图（%1）</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Resume at Step %L1 of %L2</source>
        <translation>从第 %L1/%L2 步继续</translation>
    </message>
    <message>
        <source>“%1” is unfinished. A new training takes its place.</source>
        <translation>“%1”尚未训练完。新的训练将取代它。</translation>
    </message>
    <message>
        <source>Start Anew</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Getting the swatches ready…</source>
        <translation>正在准备织片…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>%1 Resume goes on from step %L2.</source>
        <translation>%1 可从第 %L2 步继续。</translation>
    </message>
    <message>
        <source>On what it learns from</source>
        <translation>训练数据</translation>
    </message>
    <message>
        <source>Step %L1 of %L2.</source>
        <translation>第 %L1/%L2 步。</translation>
    </message>
    <message>
        <source>Swatches learnt: %1. Held out for the figures: %2.</source>
        <translation>用于训练的织片：%1。留出用于评估：%2。</translation>
    </message>
    <message>
        <source>Swatches learnt: %1. None was held out, so the figures are of generated swatches, and say nothing of real fabric.</source>
        <translation>用于训练的织片：%1。未留出织片，指标来自生成的织片，不能反映真实织物上的效果。</translation>
    </message>
    <message>
        <source>Saved as “%1”. %2 %3</source>
        <translation>已保存为“%1”。%2 %3</translation>
    </message>
    <message>
        <source>Some of the confirmed swatches are synthetic.</source>
        <translation>部分已确认的织片是合成图像。</translation>
    </message>
    <message>
        <source>So few say little.</source>
        <translation>数量太少，参考价值有限。</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::CubeSource</name>
    <message>
        <source>Link to the Cube</source>
        <translation>链接数据立方体</translation>
    </message>
    <message>
        <source>Looking for the cube</source>
        <translation>正在查找数据立方体</translation>
    </message>
    <message>
        <source>Set the White Panel</source>
        <translation>设置白板</translation>
    </message>
    <message>
        <source>Its masks, verdicts, pins, region or panel would no longer fit. Turn a cube before you work on it.</source>
        <translation>其掩膜、判定、取样点、区域或白板将无法对应。请在处理数据立方体之前旋转。</translation>
    </message>
    <message>
        <source>Turn the Cube</source>
        <translation>旋转数据立方体</translation>
    </message>
    <message>
        <source>The cube has changed since it was imported.</source>
        <translation>数据立方体在导入后已更改。</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::Gallery</name>
    <message>
        <source>Out of date: the cube was turned</source>
        <translation>已过期：数据立方体已旋转</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Motifs</source>
        <translation>纹样</translation>
    </message>
    <message>
        <source>Click a motif, here or on the cloth, to keep or drop it</source>
        <translation>在此处或布面上点击纹样，可保留或舍弃</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n motif(s) kept</source>
        <translation>
            <numerusform>%n 个纹样中保留 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 kept</source>
        <translation>%1 保留</translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation>%1 舍弃</translation>
    </message>
    <message>
        <source>%1
partial</source>
        <translation>%1
不完整</translation>
    </message>
    <message>
        <source>Drop Motif</source>
        <translation>舍弃纹样</translation>
    </message>
    <message>
        <source>Keep Motif</source>
        <translation>保留纹样</translation>
    </message>
    <message>
        <source>Confirm Specimen</source>
        <translation>确认试样</translation>
    </message>
    <message>
        <source>&amp;Confirm and Go On</source>
        <translation>确认并继续(&amp;C)</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>下一个（Enter）</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>确认（Enter）</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Out of date: the region, bands, correction or turn have changed. Cut again.</source>
        <translation>已过期：区域、波段、校正或方向已更改。请重新提取。</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::MotifsPage</name>
    <message>
        <source>Silk print, stained</source>
        <translation>印花绸，有污渍</translation>
    </message>
    <message>
        <source>Silk, hidden motifs</source>
        <translation>丝绸，隐藏纹样</translation>
    </message>
    <message>
        <source>Silk damask</source>
        <translation>提花绸</translation>
    </message>
    <message>
        <source>Motifs</source>
        <translation>纹样</translation>
    </message>
    <message>
        <source>Cut Motifs</source>
        <translation>提取纹样</translation>
    </message>
    <message>
        <source>Motif</source>
        <translation>纹样</translation>
    </message>
    <message>
        <source>Cut and Review</source>
        <translation>提取与复核</translation>
    </message>
    <message>
        <source>Choose Where to Put the New Folder</source>
        <translation>选择新文件夹的位置</translation>
    </message>
    <message>
        <source>&amp;Export the Motifs…</source>
        <translation>导出纹样(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the Truth as Motifs…</source>
        <translation>将真值导出为纹样…</translation>
    </message>
    <message>
        <source>%1 corrected</source>
        <translation>%1 已校正</translation>
    </message>
    <message>
        <source>Write as ENVI</source>
        <translation>保存为 ENVI</translation>
    </message>
    <message>
        <source>ENVI header (*.hdr)</source>
        <translation>ENVI 头文件 (*.hdr)</translation>
    </message>
    <message>
        <source>Mark the &amp;White Panel</source>
        <translation>标记白板(&amp;W)</translation>
    </message>
    <message>
        <source>Drag a rectangle within the white panel. Esc cancels.</source>
        <translation>在白板内拖出一个矩形。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Clear the White Panel</source>
        <translation>清除白板</translation>
    </message>
    <message>
        <source>&amp;Turn the Cube Clockwise</source>
        <translation>顺时针旋转数据立方体(&amp;T)</translation>
    </message>
    <message>
        <source>Write the Corrected Cube as ENVI…</source>
        <translation>将校正后的数据立方体保存为 ENVI…</translation>
    </message>
    <message>
        <source>Write the Selected Bands as ENVI…</source>
        <translation>将所选波段保存为 ENVI…</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Not cut</source>
        <translation>未提取</translation>
    </message>
    <message numerus="yes">
        <source>%n motif(s)</source>
        <translation>
            <numerusform>%n 个纹样</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, confirmed</source>
        <translation>%1，已确认</translation>
    </message>
    <message>
        <source>Choose Other Bands</source>
        <translation>选择其他波段</translation>
    </message>
    <message>
        <source>Change the Settings</source>
        <translation>更改设置</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::SearchPlots</name>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>1 / entropy. Click a point to use it</source>
        <translation>1 / 熵。点击数据点即可选用</translation>
    </message>
    <message>
        <source>Similarity (JSS)</source>
        <translation>相似度（JSS）</translation>
    </message>
    <message>
        <source>Fisher score</source>
        <translation>Fisher 得分</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>log₁₀ of pixels</source>
        <translation>像素数的 log₁₀</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>图斑数</translation>
    </message>
    <message>
        <source>Limit: %1 px</source>
        <translation>限值：%1 px</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::Segmenter</name>
    <message numerus="yes">
        <source>Cutting the motifs of %n specimen(s)</source>
        <translation>
            <numerusform>正在提取 %n 个试样的纹样</numerusform>
        </translation>
    </message>
    <message>
        <source>Not cut yet</source>
        <translation>尚未提取</translation>
    </message>
    <message>
        <source>The result cannot be shown</source>
        <translation>无法显示结果</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Press Cut Motifs.</source>
        <translation>请点击“提取纹样”。</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::SpectraPanel</name>
    <message>
        <source>Pin Spectrum</source>
        <translation>添加光谱取样点</translation>
    </message>
    <message>
        <source>%1 spectra</source>
        <translation>%1 光谱</translation>
    </message>
    <message>
        <source>Export the Pinned Spectra</source>
        <translation>导出取样点光谱</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Clear Pins</source>
        <translation>清除取样点</translation>
    </message>
    <message>
        <source>Exclude Bands</source>
        <translation>排除波段</translation>
    </message>
    <message>
        <source>Their numbers, such as 1-8, 190-204</source>
        <translation>波段号，如 1-8, 190-204</translation>
    </message>
    <message>
        <source>Pi&amp;n a Spectrum</source>
        <translation>添加光谱取样点(&amp;N)</translation>
    </message>
    <message>
        <source>Click a point, or drag a rectangle for its mean.</source>
        <translation>点击一点，或拖出矩形取其平均值。</translation>
    </message>
    <message>
        <source>E&amp;xclude Bands…</source>
        <translation>排除波段(&amp;X)…</translation>
    </message>
    <message>
        <source>Clear the Pins</source>
        <translation>清除取样点</translation>
    </message>
    <message>
        <source>Export Pinned Spectra for English Excel…</source>
        <translation>导出取样点光谱（英文版 Excel）…</translation>
    </message>
    <message>
        <source>Export Pinned Spectra for German Excel…</source>
        <translation>导出取样点光谱（德文版 Excel）…</translation>
    </message>
    <message>
        <source>Wavelength, nm</source>
        <translation>波长（nm）</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>波段</translation>
    </message>
    <message>
        <source>Exporting the spectra</source>
        <translation>正在导出光谱</translation>
    </message>
    <message>
        <source>Wavelength (nm)</source>
        <translation>波长（nm）</translation>
    </message>
    <message>
        <source>Pin %1 at x %2 y %3 (%4 × %5 px)</source>
        <translation>取样点 %1，位于 x %2 y %3（%4 × %5 px）</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>取样点 %1</translation>
    </message>
    <message>
        <source>This cube has the bands 1 to %1. To exclude by wavelength, drag across the plot.</source>
        <translation>此数据立方体的波段为 1 至 %1。如需按波长排除，请在图上拖动。</translation>
    </message>
    <message>
        <source>Scaled counts</source>
        <translation>缩放后的计数</translation>
    </message>
    <message>
        <source>Reflectance</source>
        <translation>反射率</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::Steering</name>
    <message>
        <source>Stroke a M&amp;otif</source>
        <translation>划出纹样(&amp;O)</translation>
    </message>
    <message>
        <source>Draw a short stroke inside a motif that was missed.</source>
        <translation>在漏检的纹样内划一小笔。</translation>
    </message>
    <message>
        <source>Stroke the &amp;Ground</source>
        <translation>划出地部(&amp;G)</translation>
    </message>
    <message>
        <source>Draw a stroke on ground that was taken for a motif.</source>
        <translation>在被误认为纹样的地部上划一笔。</translation>
    </message>
    <message>
        <source>Erase Strokes</source>
        <translation>擦除笔画</translation>
    </message>
    <message>
        <source>Drag over strokes to erase them.</source>
        <translation>在笔画上拖动即可擦除。</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::ViewBar</name>
    <message>
        <source>Find the Cube…</source>
        <translation>查找数据立方体…</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>波段</translation>
    </message>
    <message>
        <source>Choose a Folder to Search for the Cube</source>
        <translation>选择要查找数据立方体的文件夹</translation>
    </message>
    <message>
        <source>Saturated pixels are shown in pink, invalid ones in blue, and the white panel in yellow.</source>
        <translation>饱和像素显示为粉色，无效像素为蓝色，白板为黄色。</translation>
    </message>
    <message>
        <source>True colour</source>
        <translation>真彩色</translation>
    </message>
    <message>
        <source>False colour</source>
        <translation>假彩色</translation>
    </message>
    <message>
        <source>One band</source>
        <translation>单波段</translation>
    </message>
    <message>
        <source>Band %1</source>
        <translation>波段 %1</translation>
    </message>
    <message>
        <source>%L1 nm, band %2</source>
        <translation>%L1 nm，波段 %2</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::ComparisonStrip</name>
    <message>
        <source>Untested piece</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>Reference photograph</source>
        <translation>标准样照</translation>
    </message>
    <message>
        <source>Worse Reference</source>
        <translation>较差一级样照</translation>
    </message>
    <message>
        <source>Better Reference</source>
        <translation>较好一级样照</translation>
    </message>
    <message>
        <source>&amp;Keep This Photograph as a Reference…</source>
        <translation>将此照片存为标准样照(&amp;K)…</translation>
    </message>
    <message>
        <source>Remove the Reference</source>
        <translation>移除标准样照</translation>
    </message>
    <message>
        <source>Remove the reference “%1” from this computer?</source>
        <translation>从本机移除标准样照“%1”？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Its photograph goes in the first column of a session&apos;s table.</source>
        <translation>其照片放在试验表的第一列。</translation>
    </message>
    <message>
        <source>Grade %1  ·  %2</source>
        <translation>%1 级  ·  %2</translation>
    </message>
    <message>
        <source>Import the lab&apos;s reference photographs, show each, and right-click here to keep it.</source>
        <translation>导入实验室的标准样照，逐张显示，并在此处右键单击保存。</translation>
    </message>
    <message>
        <source>Show a photograph that has a scale, so that it can be shown at the specimens&apos; size. Press L to set one.</source>
        <translation>请显示带比例尺的照片，以便按试样的大小显示。按 L 设置比例尺。</translation>
    </message>
    <message>
        <source>Woven</source>
        <translation>机织物</translation>
    </message>
    <message>
        <source>Keep “%1” as a Reference</source>
        <translation>将“%1”存为标准样照</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>It shows grade</source>
        <translation>对应等级</translation>
    </message>
    <message>
        <source>This series has a photograph of that grade already. Replace it?</source>
        <translation>此系列已有该等级的样照。是否替换？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Keeping the reference</source>
        <translation>正在保存标准样照</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::FolderWatch</name>
    <message>
        <source>%1: there is no empty place left for it after the marked one.</source>
        <translation>%1：从标记的位置起已没有空位。</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::GradePanel</name>
    <message>
        <source>The photograph</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>The cloth itself</source>
        <translation>实物</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>Judged on</source>
        <translation>评级对象</translation>
    </message>
    <message>
        <source>The reason, and Enter</source>
        <translation>输入原因，按 Enter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The photograph cannot be shown, so it cannot be judged. Grade the cloth itself, or replace the photograph.</source>
        <translation>照片无法显示，不能据此评级。请对实物评级，或更换照片。</translation>
    </message>
    <message>
        <source>The photograph was replaced</source>
        <translation>照片已更换</translation>
    </message>
    <message>
        <source>Why do you change %1 to %2? Both stay on record.</source>
        <translation>为何将 %1 改为 %2？两者都会留存记录。</translation>
    </message>
    <message>
        <source>Last graded: %1, %2</source>
        <translation>上次评级：%1，%2</translation>
    </message>
    <message>
        <source>Other opinions appear once your grade is in.</source>
        <translation>您评级后才会显示其他意见。</translation>
    </message>
    <message>
        <source>%1 (cloth)</source>
        <translation>%1（实物）</translation>
    </message>
    <message>
        <source>%1: %2, amended from %3</source>
        <translation>%1：%2，更改前为 %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Suggestion: %1, by the grader “%2”</source>
        <translation>建议等级：%1，由评级器“%2”给出</translation>
    </message>
    <message>
        <source>It is shown beside each specimen, and gets no grade.</source>
        <translation>它显示在每个试样旁边，本身不评级。</translation>
    </message>
    <message>
        <source>Not in a session</source>
        <translation>不属于任何试验</translation>
    </message>
    <message>
        <source>No session</source>
        <translation>无试验</translation>
    </message>
    <message>
        <source>Press T to put the selected photographs in the table, or click a place in it to go on grading.</source>
        <translation>按 T 将所选照片放入表中，或点击表中的位置继续评级。</translation>
    </message>
    <message>
        <source>Start a session to grade specimens. The tab Pills measures a photograph without one.</source>
        <translation>要对试样评级，请先开始试验。“毛球”选项卡无需试验即可测量照片。</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message numerus="yes">
        <source>Type 3 and Enter for grade 3, or 3 and 4 for 3-4. %1 has %n grade(s) to go.</source>
        <translation>
            <numerusform>键入 3 再按 Enter 为 3 级，键入 3 和 4 为 3-4 级。%1 还有 %n 项待评。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every grade is in. See the tab Results.</source>
        <translation>评级已全部完成。请查看“结果”选项卡。</translation>
    </message>
    <message>
        <source>%1 has graded everything. The next observer switches to their own name, at the top right.</source>
        <translation>%1 已完成全部评级。请下一位评级员在右上角切换为自己的姓名。</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::GraderChooser</name>
    <message>
        <source>Grader</source>
        <translation>评级器</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::GraderView</name>
    <message numerus="yes">
        <source>%1: trained on %n photograph(s) on %2, by Pickglass %3.</source>
        <translation>
            <numerusform>%1：由 Pickglass %3 于 %2 用 %n 张照片训练。</numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>It corrects the built-in grade by the pill measures and the network.</source>
        <translation>它用毛球测量值和网络修正内置评级器的等级。</translation>
    </message>
    <message>
        <source>It corrects the built-in grade by the pill measures. The network did not help.</source>
        <translation>它用毛球测量值修正内置评级器的等级。网络未带来改善。</translation>
    </message>
    <message>
        <source>No correction did better on held-out photographs, so it grades as the built-in grader does.</source>
        <translation>各种修正在留出的照片上均无改善，因此其评级与内置评级器相同。</translation>
    </message>
    <message>
        <source>It was not validated, so nobody knows how well it grades.</source>
        <translation>未经验证，评级效果未知。</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均误差</translation>
    </message>
    <message>
        <source>Within ½</source>
        <translation>半级以内</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>评级</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>试样</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>织物</translation>
    </message>
    <message>
        <source>Person \ grader</source>
        <translation>人工 \ 评级器</translation>
    </message>
    <message>
        <source>From the top: the first stage&apos;s filters, their responses to the specimen on show, the second stage&apos;s filters, and the codes that it makes of each response.</source>
        <translation>自上而下：第一层滤波器、其对当前试样的响应、第二层滤波器，以及由各响应生成的编码。</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>滤波器</translation>
    </message>
    <message>
        <source>Trained On</source>
        <translation>训练数据</translation>
    </message>
    <message>
        <source>The built-in grader measures the pills, and needs no training. It was calibrated on only eight discs of four fabrics, so one that is trained on your own grades may suit your cloth and light better.</source>
        <translation>内置评级器通过测量毛球评级，无需训练。它仅用四种织物的八个圆形试样校准过，用您自己的评级结果训练的评级器可能更适合您的织物和光照。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1%</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::GradersDialog</name>
    <message>
        <source>The file&apos;s own, or by the disc</source>
        <translation>取自文件，或按圆形试样推算</translation>
    </message>
    <message>
        <source>Grader of %1</source>
        <translation>%1 的评级器</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Graders</source>
        <translation>评级器</translation>
    </message>
    <message>
        <source>This project&apos;s grades</source>
        <translation>本项目的评级结果</translation>
    </message>
    <message>
        <source>A table of labels…</source>
        <translation>标签表…</translation>
    </message>
    <message>
        <source>One folder a grade…</source>
        <translation>每个等级一个文件夹…</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>训练数据</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Train a grader</source>
        <translation>训练评级器</translation>
    </message>
    <message>
        <source>Add from a File…</source>
        <translation>从文件添加…</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Use This Grader</source>
        <translation>使用此评级器</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The lab&apos;s graders</source>
        <translation>实验室的评级器</translation>
    </message>
    <message>
        <source>Grader (*.grader);;All files (*)</source>
        <translation>评级器 (*.grader);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Add a Grader</source>
        <translation>添加评级器</translation>
    </message>
    <message>
        <source>Adding the grader</source>
        <translation>正在添加评级器</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>Saving the grader</source>
        <translation>正在保存评级器</translation>
    </message>
    <message>
        <source>A Table of Labels</source>
        <translation>标签表</translation>
    </message>
    <message>
        <source>Table (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>The Folder That Holds One Folder a Grade</source>
        <translation>包含各等级文件夹的文件夹</translation>
    </message>
    <message numerus="yes">
        <source>%n photograph(s) with a scale, graded blind.</source>
        <translation>
            <numerusform>%n 张带比例尺且经盲评的照片。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 left out: not graded by all observers, graded or amended with another opinion on show, or without a scale.</source>
        <translation>%L1 张未计入：未经全部评级员评级、评级或更改时可见其他意见，或没有比例尺。</translation>
    </message>
    <message>
        <source>Training a grader</source>
        <translation>正在训练评级器</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::NamePatternDialog</name>
    <message>
        <source>Photograph</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>放入位置</translation>
    </message>
    <message>
        <source>Fill by File Name</source>
        <translation>按文件名填入</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>{specimen} stands for its number or letter, {stage} for the stage, and * for anything. Stage 0 is the untested piece.</source>
        <translation>{specimen} 代表试样的编号或字母，{stage} 代表阶段，* 代表任意内容。阶段 0 为原样。</translation>
    </message>
    <message>
        <source>No name in the list fits. Import the photographs first.</source>
        <translation>列表中没有匹配的名称。请先导入照片。</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::PillingPage</name>
    <message>
        <source>Pilling</source>
        <translation>起球</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>No photograph</source>
        <translation>无照片</translation>
    </message>
    <message>
        <source>Graders…</source>
        <translation>评级器…</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>评级</translation>
    </message>
    <message>
        <source>Pills</source>
        <translation>毛球</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>&amp;Graders and Training…</source>
        <translation>评级器与训练(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Untested Piece and Reference</source>
        <translation>原样和标准样照(&amp;U)</translation>
    </message>
    <message>
        <source>Untested piece</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>Awaits other observers</source>
        <translation>等待其他评级员</translation>
    </message>
    <message>
        <source>Check the photograph</source>
        <translation>请检查照片</translation>
    </message>
    <message>
        <source>To be graded</source>
        <translation>待评级</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>Suggestion: %1</source>
        <translation>建议等级：%1</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>已测量</translation>
    </message>
    <message numerus="yes">
        <source>Measuring %n specimen(s)</source>
        <translation>
            <numerusform>正在测量 %n 个试样</numerusform>
        </translation>
    </message>
    <message>
        <source>A pilling report is about one session. Open it, or select its photographs alone.</source>
        <translation>一份起球报告只对应一次试验。请打开该试验，或只选择它的照片。</translation>
    </message>
    <message>
        <source>&amp;Grade</source>
        <translation>评级(&amp;G)</translation>
    </message>
    <message>
        <source>Show the &amp;Pills</source>
        <translation>显示毛球(&amp;P)</translation>
    </message>
    <message>
        <source>Show the &amp;Results</source>
        <translation>显示结果(&amp;R)</translation>
    </message>
    <message>
        <source>Drop one on its place in the table, or select it and press T. Or grade the cloth itself.</source>
        <translation>将照片拖到表中的位置，或选中后按 T。也可直接对实物评级。</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::PillsPanel</name>
    <message>
        <source>Grader: %1</source>
        <translation>评级器：%1</translation>
    </message>
    <message>
        <source>Under %L1 mm</source>
        <translation>小于 %L1 mm</translation>
    </message>
    <message>
        <source>From %L1 mm</source>
        <translation>%L1 mm 及以上</translation>
    </message>
    <message>
        <source>%L1 to %L2 mm</source>
        <translation>%L1～%L2 mm</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Add or Remove a &amp;Pill</source>
        <translation>添加或移除毛球(&amp;P)</translation>
    </message>
    <message>
        <source>Click a pill to remove it or bring it back. Click the cloth to add one, or drag out its size.</source>
        <translation>点击毛球可移除或恢复。点击布面可添加毛球，也可拖出其大小。</translation>
    </message>
    <message numerus="yes">
        <source>Show %n Suggestion(s) Now</source>
        <translation>
            <numerusform>立即显示 %n 个建议等级</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Suggestion Now</source>
        <translation>立即显示建议等级</translation>
    </message>
    <message>
        <source>Measured, and hidden</source>
        <translation>已测量，暂不显示</translation>
    </message>
    <message>
        <source>The pills and the suggestion appear once you have graded this photograph. If you look first, your grade counts neither towards agreement nor for training.</source>
        <translation>对此照片评级后，才会显示毛球和建议等级。若先查看，您的评级将不计入一致性，也不用于训练。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>What is the scale?</source>
        <translation>比例尺是多少？</translation>
    </message>
    <message>
        <source>Pills are judged by their size. Give the disc&apos;s diameter above, or press L and draw a line of known length. Then press Measure.</source>
        <translation>毛球按大小判断。请在上方填写圆形试样直径，或按 L 画一条已知长度的线，然后点击“测量”。</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>Press Measure.</source>
        <translation>请点击“测量”。</translation>
    </message>
    <message>
        <source>Suggestion: %1</source>
        <translation>建议等级：%1</translation>
    </message>
    <message>
        <source>By the grader “%1”. A person&apos;s grade should lie in that range four times in five.</source>
        <translation>由评级器“%1”给出。人工评级约有八成落在此范围内。</translation>
    </message>
    <message>
        <source>It was trained on this very photograph.</source>
        <translation>它的训练数据包含这张照片。</translation>
    </message>
    <message>
        <source>With your corrections, the built-in grader gives %1.</source>
        <translation>按您修正后的毛球，内置评级器给出的等级为 %1。</translation>
    </message>
    <message>
        <source>Pills</source>
        <translation>毛球</translation>
    </message>
    <message>
        <source>Pills per cm²</source>
        <translation>毛球数/cm²</translation>
    </message>
    <message>
        <source>Covered area, with shadows</source>
        <translation>覆盖面积（含阴影）</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Mean contrast</source>
        <translation>平均对比度</translation>
    </message>
    <message>
        <source>Unevenness at pill size</source>
        <translation>毛球尺度的不匀度</translation>
    </message>
    <message>
        <source>Area measured</source>
        <translation>测量面积</translation>
    </message>
    <message>
        <source>%1 cm²</source>
        <translation>%1 cm²</translation>
    </message>
    <message>
        <source>Only pills within the white line count. To grade another area, press M and mark it.</source>
        <translation>只计白线以内的毛球。要评定其他区域，请按 M 标记。</translation>
    </message>
    <message>
        <source>Remove a Pill</source>
        <translation>移除毛球</translation>
    </message>
    <message>
        <source>Add a Pill</source>
        <translation>添加毛球</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::SessionDesk</name>
    <message>
        <source>Amend the Grade</source>
        <translation>更改等级</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>评级</translation>
    </message>
    <message>
        <source>Fill the Table</source>
        <translation>填入试验表</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::SessionDialog</name>
    <message>
        <source>Fuzzing</source>
        <translation>起毛</translation>
    </message>
    <message>
        <source>Matting</source>
        <translation>毡化</translation>
    </message>
    <message>
        <source>Not a disc</source>
        <translation>非圆形试样</translation>
    </message>
    <message>
        <source>Hide the suggestion and others&apos; grades until one&apos;s own is in</source>
        <translation>本人评级前隐藏建议等级和他人的评级</translation>
    </message>
    <message>
        <source>New Session</source>
        <translation>新建试验</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>The sample&apos;s name</source>
        <translation>样品名称</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>It names the customer and the buyer&apos;s minimum. Add samples with Samples in the tool bar.</source>
        <translation>客户和买方最低要求取自样品。可通过工具栏中的“样品”添加。</translation>
    </message>
    <message>
        <source>Give sessions of the same cloth the same name, so that a trained grader is checked on cloth it has not seen.</source>
        <translation>同一织物的各次试验请填写相同名称，以便用未见过的织物验证训练出的评级器。</translation>
    </message>
    <message>
        <source>Only grades given blind count towards agreement, and train a grader.</source>
        <translation>只有盲评的等级才计入一致性并用于训练评级器。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样品</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>织物</translation>
    </message>
    <message>
        <source>The presets come from secondary sources. Check them against your copy of the standard.</source>
        <translation>预设取自二手资料，请对照您的标准文本核对。</translation>
    </message>
    <message>
        <source>Keep as the Preset</source>
        <translation>存为预设</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>The whole specimen&apos;s diameter. It gives the scale of a photograph that has none.</source>
        <translation>整个试样的直径。照片没有比例尺时，据此确定比例尺。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Specimens</source>
        <translation>试样</translation>
    </message>
    <message>
        <source>Observers</source>
        <translation>评级员</translation>
    </message>
    <message>
        <source>Besides pilling</source>
        <translation>起球以外的项目</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆形试样</translation>
    </message>
    <message>
        <source>Name the method. The report states it.</source>
        <translation>请填写方法名称，报告中需注明。</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>试验 %1</translation>
    </message>
    <message>
        <source>“%1” has a grade for “%2”, which this plan would leave out.</source>
        <translation>“%1”已对“%2”评级，而此方案不包含该项。</translation>
    </message>
    <message>
        <source>New sessions of “%1” now start like this.</source>
        <translation>今后新建的“%1”试验将采用这些设置。</translation>
    </message>
    <message>
        <source>Edit the Session</source>
        <translation>编辑试验</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::SessionResultsPanel</name>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>The mean is in brackets. It is rounded to the nearest half grade, and a tie to the worse.</source>
        <translation>括号内为平均值。结果修约至最接近的半级，恰在中间时取较差的等级。</translation>
    </message>
    <message>
        <source>Of the grades that were given blind, before any amendment.</source>
        <translation>按盲评且未经更改的等级计算。</translation>
    </message>
    <message>
        <source>No session</source>
        <translation>无试验</translation>
    </message>
    <message>
        <source>Start a session, and its results appear here.</source>
        <translation>开始试验后，结果将显示在此处。</translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s) to go.</source>
        <translation>
            <numerusform>还有 %n 项待评。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::SidePicture</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::TrayPanel</name>
    <message>
        <source>Session</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>A session is one test of one cloth: its specimens by its stages, graded by each observer.</source>
        <translation>一次试验针对一种织物：各试样的各个阶段，由每位评级员分别评级。</translation>
    </message>
    <message>
        <source>New &amp;Session…</source>
        <translation>新建试验(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Edit the Session…</source>
        <translation>编辑试验(&amp;E)…</translation>
    </message>
    <message>
        <source>Remove the Session</source>
        <translation>移除试验</translation>
    </message>
    <message>
        <source>&amp;Watch a Camera&apos;s Folder…</source>
        <translation>监视相机文件夹(&amp;W)…</translation>
    </message>
    <message>
        <source>The Folder in Which the Camera Saves</source>
        <translation>相机保存照片的文件夹</translation>
    </message>
    <message>
        <source>Fill from Files…</source>
        <translation>从文件填入…</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>&amp;Put the Selected Photographs in the Table</source>
        <translation>将所选照片放入表中(&amp;P)</translation>
    </message>
    <message>
        <source>Fill by File &amp;Name…</source>
        <translation>按文件名填入(&amp;N)…</translation>
    </message>
    <message>
        <source>Take the Photograph &amp;Out of the Table</source>
        <translation>将照片移出试验表(&amp;O)</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Watching “%1” for “%2”</source>
        <translation>正在为“%2”监视“%1”</translation>
    </message>
    <message>
        <source>Drop photographs on the table.</source>
        <translation>请将照片拖到表中。</translation>
    </message>
    <message>
        <source>There is no empty place from the table&apos;s marked one onward.</source>
        <translation>从表中标记的位置起已没有空位。</translation>
    </message>
    <message>
        <source>Grades were judged on this photograph. Without it they no longer count.</source>
        <translation>已有等级是依据这张照片评定的。移除照片后，这些等级不再计入。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Take the Photograph Out</source>
        <translation>移出照片</translation>
    </message>
    <message>
        <source>“%1” holds grades. Remove it with all of them?</source>
        <translation>“%1”已有评级结果。是否连同全部评级一起移除？</translation>
    </message>
    <message>
        <source>New Session…</source>
        <translation>新建试验…</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::TrayView</name>
    <message>
        <source>Specimens by stages</source>
        <translation>试样与阶段表</translation>
    </message>
    <message>
        <source>Specimen %1</source>
        <translation>试样 %1</translation>
    </message>
</context>
</TS>
