#include "engine/io/table_cells.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/io/gdal_session.h"

#include <ogr_api.h>

namespace pickglass::io {
namespace {

void append(std::vector<TableRow>& rows, TableRow row) {
    if (std::ranges::all_of(row.cells, &QString::isEmpty)) {
        return;
    }
    if (rows.size() >= mostTableRows) {
        throw Error(Text::tr("The table has more than the limit of %L1 rows.").arg(mostTableRows));
    }
    rows.push_back(std::move(row));
}

} // namespace

std::vector<TableRow> splitCsv(const QString& text, QChar separator) {
    const QString lines = QString(text).replace("\r\n", "\n").replace('\r', '\n') + '\n';
    std::vector<TableRow> rows;
    int line = 1;
    TableRow row{line, {}};
    QString cell;
    bool isQuoted = false;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QChar character = lines[at];
        line += character == '\n' ? 1 : 0;
        if (character == '"' && isQuoted && lines[at + 1] == '"') {
            cell += lines[++at];
        } else if (character == '"' && (isQuoted || cell.trimmed().isEmpty())) {
            isQuoted = !isQuoted;
        } else if (isQuoted || (character != separator && character != '\n')) {
            cell += character;
        } else {
            row.cells << std::exchange(cell, {}).trimmed();
            if (character == '\n') {
                append(rows, std::exchange(row, {line, {}}));
            }
        }
    }
    if (isQuoted) {
        throw Error(Text::tr("Line %1: a quotation mark is never closed.").arg(row.line));
    }
    return rows;
}

std::vector<std::vector<TableRow>> readWorkbook(const QByteArray& file) {
    const GdalSession gdal(".xlsx");
    const Dataset workbook = gdal.open(file, GDAL_OF_VECTOR, {"XLSX"});
    if (!workbook) {
        throw Error(Text::tr("This is no Excel workbook, or a damaged one. Save it as .xlsx or as CSV UTF-8."));
    }
    std::vector<std::vector<TableRow>> sheets(GDALDatasetGetLayerCount(workbook.get()));
    for (size_t index = 0; index < sheets.size(); ++index) {
        OGRLayerH sheet = GDALDatasetGetLayer(workbook.get(), static_cast<int>(index));
        while (OGRFeatureH feature = OGR_L_GetNextFeature(sheet)) {
            TableRow row{static_cast<int>(OGR_F_GetFID(feature)), {}};
            for (int field = 0; field < OGR_F_GetFieldCount(feature); ++field) {
                row.cells << QString::fromUtf8(OGR_F_GetFieldAsString(feature, field)).trimmed();
            }
            OGR_F_Destroy(feature);
            append(sheets[index], std::move(row));
        }
    }
    return sheets;
}

} // namespace pickglass::io
