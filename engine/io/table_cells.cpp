#include "engine/io/table_cells.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/io/gdal_session.h"

#include <cpl_string.h>
#include <cpl_vsi.h>
#include <ogr_api.h>

namespace pickglass::io {
namespace {

constexpr int mostColumns = 16'384; // As in Excel.
constexpr int mostCells = 5'000'000;

/// Gathers rows within the limits, and leaves out the empty ones.
class RowCollector {
public:
    void addCell(const QString& text) {
        if (cells_.size() == mostColumns || count_ + cells_.size() == mostCells) {
            throw Error(Text::tr("The table has more than the limit of %L1 columns or %L2 cells.")
                            .arg(mostColumns)
                            .arg(mostCells));
        }
        cells_ << text.trimmed();
    }

    void endRow(int line) {
        const QStringList cells = std::exchange(cells_, {});
        if (std::ranges::all_of(cells, &QString::isEmpty)) {
            return;
        }
        if (rows_.size() >= mostTableRows) {
            throw Error(Text::tr("The table has more than the limit of %L1 rows.").arg(mostTableRows));
        }
        count_ += cells.size();
        rows_.push_back({line, cells});
    }

    std::vector<TableRow> takeRows() { return std::exchange(rows_, {}); }

private:
    std::vector<TableRow> rows_;
    QStringList cells_;
    qsizetype count_ = 0;
};

/// GDAL reads a whole sheet before it gives a row, and a small workbook can unpack to gigabytes.
void checkUnpackedSize(const GdalSession& gdal) {
    constexpr qint64 largestMegabytes = 150;
    const std::string folder = std::string("/vsizip/{") + gdal.memoryFile() + "}/xl";
    const CPLStringList members(VSIReadDirRecursive(folder.c_str()));
    qint64 bytes = 0;
    for (int index = 0; index < members.size(); ++index) {
        VSIStatBufL member{};
        bytes += VSIStatL((folder + '/' + members[index]).c_str(), &member) == 0 ? member.st_size : 0;
    }
    if (bytes > largestMegabytes * 1'000'000) {
        throw Error(Text::tr("Unpacked, the workbook is larger than the limit of %L1 MB.").arg(largestMegabytes));
    }
}

} // namespace

std::vector<TableRow> splitCsv(const QString& text, QChar separator) {
    const QString lines = QString(text).replace("\r\n", "\n").replace('\r', '\n') + '\n';
    RowCollector rows;
    int line = 1;
    int lineOfRow = 1;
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
            rows.addCell(std::exchange(cell, {}));
            if (character == '\n') {
                rows.endRow(std::exchange(lineOfRow, line));
            }
        }
    }
    if (isQuoted) {
        throw Error(Text::tr("Line %1: a quotation mark is never closed.").arg(lineOfRow));
    }
    return rows.takeRows();
}

std::vector<std::vector<TableRow>> readWorkbook(const QByteArray& file) {
    const GdalSession gdal(".xlsx");
    gdal.hold(file);
    checkUnpackedSize(gdal);
    const Dataset workbook = gdal.open(file, GDAL_OF_VECTOR, {"XLSX"});
    if (!workbook) {
        throw Error(Text::tr("This is no Excel workbook, or a damaged one. Save it as .xlsx or as CSV UTF-8."));
    }
    std::vector<std::vector<TableRow>> sheets(GDALDatasetGetLayerCount(workbook.get()));
    RowCollector rows;
    for (size_t index = 0; index < sheets.size(); ++index) {
        OGRLayerH sheet = GDALDatasetGetLayer(workbook.get(), static_cast<int>(index));
        while (const std::unique_ptr<void, decltype(&OGR_F_Destroy)> row{OGR_L_GetNextFeature(sheet), OGR_F_Destroy}) {
            for (int field = 0; field < OGR_F_GetFieldCount(row.get()); ++field) {
                rows.addCell(QString::fromUtf8(OGR_F_GetFieldAsString(row.get(), field)));
            }
            rows.endRow(static_cast<int>(OGR_F_GetFID(row.get())));
        }
        sheets[index] = rows.takeRows();
    }
    return sheets;
}

} // namespace pickglass::io
