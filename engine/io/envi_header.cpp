#include "engine/io/envi_header.h"

#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"

#include <QHash>
#include <QRegularExpression>

#include <map>

namespace pickglass::io {
namespace {

const std::map<int, int> bytesOfType{{1, 1}, {2, 2}, {3, 4}, {4, 4}, {5, 8}, {12, 2}, {13, 4}};

class Entries {
public:
    explicit Entries(QString text) {
        static const QRegularExpression comment(R"((*ANYCRLF)^[ \t]*;.*$)", QRegularExpression::MultilineOption);
        static const QRegularExpression entry(R"(([^=\r\n{}]+)=(?:\s*\{([^}]*+)\}|([^\r\n]*)))");
        for (const QRegularExpressionMatch& match : entry.globalMatch(text.remove(comment))) {
            values_[match.captured(1).simplified().toLower()] =
                (match.captured(2) + match.captured(3)).trimmed().toLower();
        }
    }

    [[nodiscard]] QString text(const char* key) const { return values_.value(key); }

    [[nodiscard]] std::vector<double> numbers(const char* key) const {
        static const QRegularExpression separator(R"([,\s]+)");
        std::vector<double> found;
        for (const QString& word : text(key).split(separator, Qt::SkipEmptyParts)) {
            bool isNumber = false;
            found.push_back(word.toDouble(&isNumber));
            if (!isNumber) {
                throw Error(Text::tr("In the header, “%1” holds “%2”, which is no number.").arg(key, word.left(30)));
            }
        }
        return found;
    }

    [[nodiscard]] std::optional<double> number(const char* key) const {
        const std::vector<double> found = numbers(key);
        return found.empty() || !std::isfinite(found.front()) ? std::nullopt : std::optional(found.front());
    }

    [[nodiscard]] int count(const char* key) const {
        const double value = number(key).value_or(0);
        if (value < 1 || value > 1e9 || value != std::floor(value)) {
            throw Error(Text::tr("The header does not give “%1” as a whole number above 0.").arg(key));
        }
        return static_cast<int>(value);
    }

    /// One for each band, or none.
    [[nodiscard]] std::vector<double> list(const char* key, int bands) const {
        std::vector<double> found = numbers(key);
        if (!found.empty() && (std::ssize(found) != bands ||
                               !std::ranges::all_of(found, [](double value) { return std::isfinite(value); }))) {
            throw Error(
                Text::tr("The header has %1 bands, but its “%3” does not list a number for each: it has %2 entries.")
                    .arg(bands)
                    .arg(found.size())
                    .arg(key));
        }
        return found;
    }

private:
    QHash<QString, QString> values_;
};

std::vector<double> wavelengthsOf(const Entries& entries, int bands) {
    std::vector<double> values = entries.list("wavelength", bands);
    const QString unit = entries.text("wavelength units");
    if (values.empty() || unit.startsWith("index") || unit.endsWith("hz")) {
        return {};
    }
    const bool isWavenumber = unit.startsWith("wavenumber") || entries.text("z plot titles").contains("wavenumber");
    const bool isMicrometres = std::ranges::max(values) < 30; // Whatever the header calls them.
    for (double& value : values) {
        value = isWavenumber ? 1e7 / std::max(value, 1.0) : value * (isMicrometres ? 1000 : 1);
    }
    return values;
}

Bands defaultBandsOf(const Entries& entries, const EnviHeader& header) {
    const std::vector<double> given = entries.numbers("default bands");
    const bool areNumbers =
        std::ranges::all_of(given, [&](double value) { return value >= 1 && value <= header.bands; });
    Bands bands;
    for (const double value : areNumbers || !header.wavelengths.empty() ? given : std::vector<double>()) {
        const auto nearest =
            std::ranges::min_element(header.wavelengths, {}, [&](double nm) { return std::abs(nm - value); });
        bands.push_back(areNumbers ? static_cast<int>(value) - 1
                                   : static_cast<int>(nearest - header.wavelengths.begin()));
    }
    return bands;
}

void readLayout(const Entries& entries, EnviHeader& header) {
    header.size = {entries.count("samples"), entries.count("lines")};
    header.bands = entries.count("bands");
    header.dataType = entries.count("data type");
    if (!bytesOfType.contains(header.dataType)) {
        throw Error(Text::tr("Its data type %1 is not one of real numbers that Pickglass reads.").arg(header.dataType));
    }
    if (header.bands > mostCubeBands ||
        static_cast<double>(header.size.width) * header.size.height * header.bands > largestCubeGigavalues * 1e9) {
        throw Error(Text::tr("The cube is %1 × %2 pixels by %3 bands; the limit is %4 billion values and %5 bands.")
                        .arg(header.size.width)
                        .arg(header.size.height)
                        .arg(header.bands)
                        .arg(largestCubeGigavalues)
                        .arg(mostCubeBands));
    }
    if (std::max(header.size.width, header.size.height) > largestPictureSide ||
        header.size.area() > largestPictureMegapixels * 1e6) {
        throw Error(Text::tr("The cube is %1 × %2 pixels; the limit is %L3 a side and %4 megapixels.")
                        .arg(header.size.width)
                        .arg(header.size.height)
                        .arg(largestPictureSide)
                        .arg(largestPictureMegapixels));
    }
    const qsizetype interleave = QStringList{"bsq", "bil", "bip"}.indexOf(entries.text("interleave"));
    if (interleave < 0 && header.bands > 1) {
        throw Error(Text::tr(
            "The header does not give “interleave” as BSQ, BIL or BIP, so the order of its values is unknown."));
    }
    header.interleave = static_cast<Interleave>(std::max<qsizetype>(0, interleave));
    header.isBigEndian = entries.number("byte order") == 1;
    header.offset = static_cast<qint64>(std::clamp(entries.number("header offset").value_or(0), 0.0, 1e15));
}

} // namespace

qint64 EnviHeader::dataBytes() const {
    return valueCount() * bytesOfType.at(dataType);
}

EnviHeader readEnviHeader(const QString& path) {
    const QString text = QString::fromUtf8(readFile(path, 5)).remove(QChar::ByteOrderMark).trimmed();
    if (!text.startsWith("ENVI", Qt::CaseInsensitive)) {
        throw Error(Text::tr("This is no ENVI header: it does not start with “ENVI”."));
    }
    const Entries entries(text);
    EnviHeader header;
    readLayout(entries, header);
    header.wavelengths = wavelengthsOf(entries, header.bands);
    header.defaultBands = defaultBandsOf(entries, header);
    for (int band = 0; const double isGood : entries.list("bbl", header.bands)) {
        if (isGood == 0) {
            header.badBands.push_back(band);
        }
        ++band;
    }
    header.gains = entries.list("data gain values", header.bands);
    header.offsets = entries.list("data offset values", header.bands);
    header.gains.resize(header.bands, 1);
    header.offsets.resize(header.bands, 0);
    const double factor = entries.number("reflectance scale factor").value_or(0);
    header.isScaled = factor > 0;
    for (int band = 0; header.isScaled && band < header.bands; ++band) {
        header.gains[band] /= factor;
        header.offsets[band] /= factor;
    }
    header.ignoredValue = entries.number("data ignore value");
    header.isSpecimIq = entries.text("sensor type").simplified() == "specim iq";
    header.ceiling = header.isSpecimIq && header.holdsIntegers() && !header.isScaled ? 4095 : entries.number("ceiling");
    if (const double exposure = entries.text("tint").toDouble(); exposure > 0) {
        header.exposure = exposure;
    }
    return header;
}

} // namespace pickglass::io
