#include "app/workspace/confirming.h"

#include "engine/core/text.h"

namespace pickglass {

bool confirmResult(Workspace& workspace, const QString& undoText, Id<Specimen> specimen, const QString& analysis,
                   const QString& digest) {
    return workspace.edit(
        undoText, workspace.project().confirmations(),
        {{{}, specimen, analysis, digest, workspace.operatorName(), QDateTime::currentDateTimeUtc()}});
}

QString describeConfirmation(const Confirmation& confirmation) {
    return Text::tr("Confirmed by %1 on %2.")
        .arg(confirmation.reviewer, QLocale().toString(confirmation.time.toLocalTime(), QLocale::ShortFormat));
}

void moveOnFrom(Workspace& workspace, Id<Specimen> specimen) {
    if (workspace.current() && workspace.current()->id == specimen) {
        emit workspace.nextWanted();
    }
}

} // namespace pickglass
