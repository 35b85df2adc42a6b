#include "engine/io/cube_reader.h"

#include "engine/core/parallel.h"
#include "engine/core/statistics.h"
#include "engine/core/text.h"
#include "engine/io/envi_file.h"
#include "engine/io/files.h"

#include <opencv2/core.hpp>

#include <QCryptographicHash>

#include <bit>

namespace pickglass::io {
namespace {

constexpr float invalid = std::numeric_limits<float>::quiet_NaN();

int linesAtOnce(const EnviHeader& header) {
    return std::max(header.interleave == Interleave::Bsq ? 8 : 1, 100'000 / (header.bands * header.size.width));
}

/// Reflectance is (value - offset) * gain. Each has a row for every band, and a column for every sample.
struct Conversion {
    cv::Mat1f offset;
    cv::Mat1f gain;
    Correction correction = Correction::None;
};

/// The mean of its lines, and its exposure.
std::pair<cv::Mat1f, std::optional<double>> readReference(const QString& path, const EnviHeader& cube,
                                                          const Progress& progress) {
    return namingFile(path, [&] {
        const EnviFile file(path);
        if (file.header.bands != cube.bands || file.header.size.width != cube.size.width) {
            throw Error(Text::tr("This reference has %1 samples and %2 bands, but the cube has %3 and %4.")
                            .arg(file.header.size.width)
                            .arg(file.header.bands)
                            .arg(cube.size.width)
                            .arg(cube.bands));
        }
        EnviLines lines(file);
        cv::Mat1d sum = cv::Mat1d::zeros(cube.bands, cube.size.width);
        for (int line = 0; line < file.header.size.height; ++line) {
            progress.throwIfCancelled();
            cv::add(sum, lines.read({line, line + 1}), sum, {}, CV_64F);
        }
        return std::pair(cv::Mat1f(cv::Mat(sum / file.header.size.height)), file.header.exposure);
    });
}

/// Some cameras store their counts as floats, which only the values tell from reflectance.
bool holdsCounts(const EnviFile& file) {
    if (file.header.isScaled || file.header.holdsIntegers()) {
        return !file.header.isScaled;
    }
    const int middle = file.header.size.height / 2;
    const cv::Mat1f line = EnviLines(file).read({middle, middle + 1});
    return 2 * cv::countNonZero(line > 2) > line.size().area();
}

Conversion conversionFor(const CaptureFiles& files, const EnviFile& file, const Progress& progress) {
    const EnviHeader& header = file.header;
    Conversion conversion{cv::Mat1f(header.bands, header.size.width), cv::Mat1f(header.bands, header.size.width)};
    const bool isRaw = holdsCounts(file);
    if (!isRaw || (files.white.isEmpty() && files.dark.isEmpty())) {
        for (int band = 0; band < header.bands; ++band) {
            conversion.gain.row(band) = header.gains[band];
            conversion.offset.row(band) = header.gains[band] == 0 ? 0 : -header.offsets[band] / header.gains[band];
        }
        conversion.correction = isRaw ? Correction::None : Correction::ByMaker;
        return conversion;
    }
    if (files.dark.isEmpty()) {
        throw Error(Text::tr("It has a white reference but no dark one, so it cannot be corrected."));
    }
    conversion.offset = readReference(files.dark, header, progress).first;
    conversion.gain = 1;
    if (!files.white.isEmpty()) {
        const auto [white, whiteExposure] = readReference(files.white, header, progress);
        const cv::Mat1f span(white - (files.whiteDark.isEmpty()
                                          ? conversion.offset
                                          : readReference(files.whiteDark, header, progress).first));
        conversion.gain = 0.99 * (whiteExposure && header.exposure ? *whiteExposure / *header.exposure : 1) / span;
        conversion.gain.setTo(invalid, span <= 0);
        conversion.correction = Correction::References;
    }
    return conversion;
}

std::uint32_t checksumOf(const float* values, int count) {
    std::uint32_t sum = 0;
    for (int index = 0; index < count; ++index) {
        sum += std::rotl(std::bit_cast<std::uint32_t>(values[index]), 16) * (2 * static_cast<std::uint32_t>(index) + 1);
    }
    return sum;
}

/// Fills a cube with converted values, and notes what is wrong with them on the way.
class Loader {
public:
    Loader(const EnviFile& file, const Conversion& conversion, Cube& cube)
        : file_(file), header_(file.header), conversion_(conversion), cube_(cube),
          highest_(header_.size, std::numeric_limits<float>::lowest()),
          invalidCounts_(header_.size.height, header_.bands), checksums_(header_.size.height) {
        const cv::Mat1f whole(header_.bands * header_.size.height, header_.size.width);
        for (int band = 0; band < header_.bands; ++band) {
            cube.planes.emplace_back(whole.rowRange(band * header_.size.height, (band + 1) * header_.size.height));
        }
        cube.states = cv::Mat1b::zeros(header_.size);
    }

    void load(const Progress& progress) {
        const int height = header_.size.height;
        const int parts = std::clamp(static_cast<int>(header_.valueCount() >> 22), 1, height);
        parallelFor(parts, progress, [&](int part) {
            EnviLines reader(file_);
            const auto end = static_cast<int>(qint64{part + 1} * height / parts);
            for (auto first = static_cast<int>(qint64{part} * height / parts); first < end;
                 first += linesAtOnce(header_)) {
                const cv::Range lines(first, std::min(end, first + linesAtOnce(header_)));
                const cv::Mat1f& values = reader.read(lines);
                for (int y = lines.start; y < lines.end; ++y) {
                    convertLine(y, values[(y - first) * header_.bands]);
                }
            }
        });
        flagSaturated();
        flagInvalid();
        QCryptographicHash hash(QCryptographicHash::Sha256);
        hash.addData(QByteArrayView(reinterpret_cast<const char*>(checksums_.data()),
                                    std::ssize(checksums_) * qsizetype{sizeof(std::uint32_t)}));
        cube_.digest = hash.result().toHex();
    }

private:
    void convertLine(int y, const float* line) {
        const int width = header_.size.width;
        const auto ignored = static_cast<float>(header_.ignoredValue.value_or(invalid));
        checksums_[y] = checksumOf(line, header_.bands * width);
        float* __restrict highest = highest_[y];
        for (int band = 0; band < header_.bands; ++band) {
            const float* raw = line + band * width;
            const float* offset = conversion_.offset[band];
            const float* gain = conversion_.gain[band];
            float* __restrict converted = cube_.planes[band][y];
            int invalids = 0;
            for (int x = 0; x < width; ++x) {
                const float value = (raw[x] - offset[x]) * gain[x];
                const bool isValid = std::abs(value) < 1e12F && raw[x] != ignored;
                converted[x] = isValid ? value : invalid;
                highest[x] = raw[x] > highest[x] ? raw[x] : highest[x];
                invalids += isValid ? 0 : 1;
            }
            invalidCounts_(y, band) = invalids;
        }
    }

    void flagSaturated() {
        double top = 0;
        cv::minMaxLoc(highest_, nullptr, &top);
        // A sensor's range is seldom stated, but counts that stop at exactly one below a power of two have hit it.
        const bool isClipped =
            header_.holdsIntegers() && top >= 255 && std::has_single_bit(static_cast<std::uint64_t>(top) + 1);
        if (header_.ceiling || isClipped) {
            cube_.states.setTo(static_cast<int>(PixelState::Saturated), highest_ >= header_.ceiling.value_or(top));
        }
    }

    /// A band that is invalid in far more pixels than the others is dropped, lest it take all pixels with it.
    void flagInvalid() {
        std::vector<float> counts;
        for (int band = 0; band < header_.bands; ++band) {
            counts.push_back(static_cast<float>(cv::sum(invalidCounts_.col(band))[0]));
        }
        const float tolerated = std::ranges::min(counts) + 0.01F * static_cast<float>(header_.size.area());
        for (int band = 0; band < header_.bands; ++band) {
            const bool isBad = counts[band] > tolerated || std::ranges::binary_search(header_.badBands, band);
            if (isBad) {
                cube_.badBands.push_back(band);
            }
            for (int index = 0; counts[band] > 0 && index < header_.size.area(); ++index) {
                if (float& value = cube_.planes[band](index); std::isnan(value)) {
                    value = 0;
                    cube_.states(index) = isBad ? cube_.states(index) : static_cast<uchar>(PixelState::Invalid);
                }
            }
        }
    }

    const EnviFile& file_;
    const EnviHeader& header_;
    const Conversion& conversion_;
    Cube& cube_;
    cv::Mat1f highest_;
    cv::Mat1i invalidCounts_;
    std::vector<std::uint32_t> checksums_;
};

/// Some sensors have a few columns or lines at their rim that get no light.
void flagDeadRims(Cube& cube) {
    constexpr int deepest = 8;
    const Bands usable = cube.usableBands();
    const cv::Mat1f& plane = cube.planes[usable[usable.size() / 2]];
    for (int side = 0; side < 4 && std::min(plane.rows, plane.cols) > 8 * deepest; ++side) {
        const auto lineAt = [&](int depth) {
            return side < 2 ? cv::Rect(side == 0 ? depth : plane.cols - 1 - depth, 0, 1, plane.rows)
                            : cv::Rect(0, side == 2 ? depth : plane.rows - 1 - depth, plane.cols, 1);
        };
        const auto isDead = [&](int depth) {
            return cv::countNonZero(plane(lineAt(depth)) < 0.3 * plane(lineAt(deepest))) > 0.7 * lineAt(depth).area();
        };
        int dead = 0;
        while (dead < deepest && isDead(dead)) {
            ++dead;
        }
        for (int depth = 0; dead < deepest - 1 && depth < dead;
             ++depth) { // A deeper one is more likely a dark backdrop.
            cube.states(lineAt(depth)) = static_cast<int>(PixelState::Invalid);
        }
    }
}

/// Counts, radiances and percentages are brought to about 0 to 1, which every later step assumes.
void scaleIfUncorrected(Cube& cube, const Progress& progress) {
    std::vector<float> samples;
    for (const int band : cube.usableBands()) {
        for (int index = 0; index < cube.states.size().area(); index += 1 + cube.states.size().area() / 509) {
            samples.push_back(cube.planes[band](index));
        }
    }
    const float bright = quantile(samples, 0.999);
    if (cube.correction == Correction::ByMaker && median(samples) > 2) {
        cube.correction = Correction::None;
    }
    if (cube.correction == Correction::None && bright > 0) {
        parallelFor(cube.bandCount(), progress, [&](int band) { cube.planes[band] *= 0.95 / bright; });
    }
}

} // namespace

qint64 countValues(const CaptureFiles& files) {
    return EnviFile(files.cube).header.valueCount();
}

Cube readCube(const CaptureFiles& files, const CubeAdjustments& adjustments, const Progress& progress) {
    const EnviFile file(files.cube);
    const EnviHeader& header = file.header;
    if (std::min(header.size.width, header.size.height) < smallestCubeSide) {
        throw Error(Text::tr("The cube is %1 × %2 pixels; each side must be at least %3.")
                        .arg(header.size.width)
                        .arg(header.size.height)
                        .arg(smallestCubeSide));
    }
    Conversion conversion = conversionFor(files, file, progress.part(0));
    const QString ofConversion = QString::number(checksumOf(conversion.gain[0], conversion.gain.size().area()), 16) +
                                 QString::number(checksumOf(conversion.offset[0], conversion.offset.size().area()), 16);
    if (adjustments.panel && conversion.correction == Correction::References) {
        conversion.gain = 1;
    }
    Cube cube{.quarterTurns = ((header.isSpecimIq ? 1 : 0) + adjustments.quarterTurns) % 4,
              .wavelengths = header.wavelengths,
              .defaultBands = header.defaultBands,
              .correction = conversion.correction};
    Loader(file, conversion, cube).load(progress);
    cube.digest += ofConversion;
    if (cube.usableBands().empty() || cv::countNonZero(cube.states) == header.size.area()) {
        throw Error(Text::tr("It has no usable values: every band or every pixel is bad, saturated or invalid."));
    }
    flagDeadRims(cube);
    if (adjustments.panel) {
        correctByPanel(cube, *adjustments.panel, progress.part(0));
    } else {
        scaleIfUncorrected(cube, progress.part(0));
    }
    return cube;
}

QStringList warningsAbout(const Cube& cube) {
    QStringList warnings;
    if (cube.correction == Correction::None) {
        warnings << Text::tr(
            "It has no white reference, so its values are not reflectance. If a white panel is in the scene, mark it.");
    }
    const auto noteShare = [&](PixelState state, const QString& text) {
        const double share =
            cv::countNonZero(cube.states == static_cast<int>(state)) / static_cast<double>(cube.states.total());
        if (share >= 0.001) {
            warnings << text.arg(100 * share, 0, 'f', 1);
        }
    };
    noteShare(PixelState::Saturated, Text::tr("%L1 % of its pixels are saturated."));
    noteShare(PixelState::Invalid, Text::tr("%L1 % of its pixels are invalid."));
    if (!cube.badBands.empty()) {
        warnings << Text::tr("Bad bands are left out: %1.").arg(bandsText(cube.badBands));
    }
    return warnings;
}

} // namespace pickglass::io
