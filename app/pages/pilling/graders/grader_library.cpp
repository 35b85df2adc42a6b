#include "app/pages/pilling/graders/grader_library.h"

#include "engine/io/output_names.h"
#include "engine/pilling/grading.h"
#include "engine/project/presets.h"

#include <QDir>

namespace pickglass::pilling {

QString newGraderPath(const QString& name) {
    return io::unusedPath(laboratoryFolder() + "/graders/" + io::safeFileName(name) + ".grader");
}

GraderChooser::GraderChooser() {
    setAccessibleName(tr("Grader"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
}

void GraderChooser::choose(const QString& path) {
    {
        const QSignalBlocker whileFilling(this);
        clear();
        addItem(graderTitle({}));
        for (const QFileInfo& file : QDir(laboratoryFolder() + "/graders")
                                         .entryInfoList({"*.grader"}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
            addItem(file.completeBaseName(), file.filePath());
        }
        setCurrentIndex(-1);
    }
    setCurrentIndex(std::max(0, findData(path)));
}

} // namespace pickglass::pilling
