#include "engine/exports/grader_files.h"

#include "engine/io/claimed_photograph.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "engine/pilling/training/grader_format.h"

#include <QFileInfo>

namespace pickglass::pilling {

Grader readGrader(const QString& path) {
    constexpr qint64 largestMegabytes = 1000;
    return io::namingFile(
        path, [&] { return decodeGrader(io::readFile(path, largestMegabytes), QFileInfo(path).completeBaseName()); });
}

Grader trainFromFiles(const std::vector<io::GradedPhotograph>& photographs, std::optional<Scale> scale,
                      const GradingOptions& grading, const TrainingOptions& options, const Progress& progress) {
    std::vector<Label> labels;
    for (const io::GradedPhotograph& one : photographs) {
        labels.push_back({one.name, one.grade, one.specimen, one.fabric});
    }
    const auto look = [&](int index, const std::function<void(const Shot&)>& digest) {
        io::namingFile(photographs[index].path, [&] {
            const io::ClaimedPhotograph photograph(photographs[index].path, {}, progress.part(0), 0.25);
            digest({photograph.picture, {scale ? scale : photograph.scale, grading.discMm, grading.rubbedMm}});
        });
    };
    return trainGrader(labels, look, options, progress);
}

} // namespace pickglass::pilling
