#include "app/pages/pilling/session/tray_panel.h"

#include "app/pages/pilling/session/folder_watch.h"
#include "app/pages/pilling/session/name_pattern_dialog.h"
#include "app/pages/pilling/session/session_dialog.h"
#include "app/pages/pilling/session/tray_view.h"
#include "app/workspace/file_dialogs.h"
#include "widgets/actions.h"
#include "widgets/labels.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>

namespace pickglass::pilling {
namespace {

QPushButton* menuButton(const QString& text, const QList<QAction*>& actions) {
    auto* button = new QPushButton(text);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    return button;
}

} // namespace

TrayPanel::TrayPanel(SessionDesk& desk)
    : desk_(desk), sessions_(new QComboBox), watching_(lineLabel()), stack_(new QStackedLayout(this)) {
    makeActions();
    sessions_->setObjectName("sessions");
    sessions_->setAccessibleName(tr("Session"));
    sessions_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    sessions_->setMinimumContentsLength(24);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 4);
    bar->setSpacing(6);
    bar->addWidget(sessions_);
    bar->addWidget(menuButton(tr("Session"), QList{newSession_} + sessionActions_));
    bar->addWidget(menuButton(tr("Fill"), fillActions_));
    bar->addWidget(watching_, 1);
    auto* tray = new TrayView(desk);
    tray->setContextMenuPolicy(Qt::ActionsContextMenu);
    tray->addActions(fillActions_);
    auto* withSession = new QWidget;
    auto* layout = new QVBoxLayout(withSession);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(tray);
    stack_->addWidget(makeInvitation());
    stack_->addWidget(withSession);

    connect(tray, &TrayView::filesDropped, this,
            [this](const QStringList& paths, grades::Place first) { dropOnTray(desk_, paths, first); });
    connect(sessions_, &QComboBox::activated, this, [this] { desk_.open({sessions_->currentData().toLongLong()}); });
    connect(&desk, &SessionDesk::changed, this, &TrayPanel::showSessions);
    watchFolder({});
}

QWidget* TrayPanel::makeInvitation() {
    auto* text = plainLabel(
        tr("A session is one test of one cloth: its specimens by its stages, graded by each observer."), "quiet");
    text->setAlignment(Qt::AlignCenter);
    auto* start = new QPushButton(tr("New Session…"));
    setRole(start, "primary");
    connect(start, &QPushButton::clicked, newSession_, &QAction::trigger);
    auto* invitation = new QWidget;
    auto* layout = new QVBoxLayout(invitation);
    layout->addStretch();
    layout->addWidget(text);
    layout->addWidget(start, 0, Qt::AlignCenter);
    layout->addStretch();
    return invitation;
}

void TrayPanel::makeActions() {
    newSession_ = onTrigger(makeAction(this, "newSession", tr("New &Session…"), "add", Qt::CTRL | Qt::Key_T), [this] {
        const Specimen* shown = desk_.workspace().current();
        const bool isWaiting = shown && !placementOf(desk_.workspace().project(), shown->id);
        openDialog(new SessionDialog(desk_, {{}, {}, {}, isWaiting ? shown->sample : std::nullopt}, this));
    });
    sessionActions_ = {
        onTrigger(makeAction(this, "editSession", tr("&Edit the Session…")),
                  [this] { openDialog(new SessionDialog(desk_, desk_.sheet()->session(), this)); }),
        onTrigger(makeAction(this, "removeSession", tr("Remove the Session"), "remove"), [this] { removeSession(); })};
    watchAction_ = onTrigger(makeAction(this, "watchFolder", tr("&Watch a Camera's Folder…"), "camera"), [this] {
        watchFolder(watch_ ? QString() : ask::forFolder(this, tr("The Folder in Which the Camera Saves"), "camera"));
    });
    watchAction_->setCheckable(true);
    fillActions_ = {
        onTrigger(makeAction(this, "fillFromFiles", tr("Fill from Files…"), "import"),
                  [this] {
                      if (const QStringList paths =
                              ask::forFiles(this, tr("Photographs"), "photographs", ask::pictureFilter());
                          !paths.isEmpty()) {
                          dropOnTray(desk_, paths, desk_.cursor());
                      }
                  }),
        onTrigger(makeAction(this, "placeSelection", tr("&Put the Selected Photographs in the Table"), {}, Qt::Key_T),
                  [this] { placeSelection(); }),
        onTrigger(makeAction(this, "namePattern", tr("Fill by File &Name…")),
                  [this] { openDialog(new NamePatternDialog(desk_, this)); }),
        watchAction_,
        onTrigger(makeAction(this, "takeOut", tr("Take the Photograph &Out of the Table")), [this] { takeOut(); })};
}

void TrayPanel::addActionsTo(const Menus& menus) {
    const QList<QAction*> actions = QList{newSession_} + sessionActions_ + fillActions_;
    menus.review->addActions(actions);
    showActionsWith(*this, actions);
}

void TrayPanel::showSessions() {
    const SessionSheet* sheet = desk_.sheet();
    stack_->setCurrentIndex(sheet ? 1 : 0);
    for (QAction* action : sessionActions_ + fillActions_) {
        action->setEnabled(sheet != nullptr);
    }
    if (sheet && !sessions_->view()->isVisible()) {
        sessions_->clear();
        for (const GradingSession& session : desk_.workspace().project().sessions().all()) {
            sessions_->insertItem(0, tr("%1  ·  %2").arg(session.name, session.method), session.id.value);
        }
        sessions_->setCurrentIndex(sessions_->findData(sheet->session().id.value));
    }
}

void TrayPanel::watchFolder(const QString& path) {
    delete std::exchange(watch_, path.isEmpty() ? nullptr : new FolderWatch(desk_, path, this));
    watchAction_->setChecked(watch_ != nullptr);
    watching_->setText(watch_ ? tr("Watching “%1” for “%2”").arg(QDir(path).dirName(), desk_.sheet()->session().name)
                              : tr("Drop photographs on the table."));
}

void TrayPanel::placeSelection() {
    std::vector<std::optional<Specimen>> photographs;
    for (const Id<Specimen> id : desk_.workspace().selection()) {
        photographs.emplace_back(desk_.workspace().project().specimens()[id]);
    }
    std::ranges::stable_sort(photographs, comesBefore, [](const auto& photograph) { return photograph->name; });
    // One key must not displace a photograph, so only empty places are taken.
    const std::vector<grades::Place> empty = emptyPlaces(*desk_.sheet(), desk_.cursor());
    if (empty.empty()) {
        emit desk_.workspace().problem(tr("There is no empty place from the table's marked one onward."));
        return;
    }
    applyFilling(desk_, desk_.sheet()->session().id, fillInOrder(*desk_.sheet(), photographs, empty.front()));
}

void TrayPanel::takeOut() {
    Project& project = desk_.workspace().project();
    if (const Specimen* photograph = desk_.sheet()->photographAt(desk_.cursor())) {
        Placement placement = placementOf(project, photograph->id).value();
        const bool isJudged = std::ranges::count(desk_.sheet()->assessments(), std::optional(photograph->id),
                                                 &Assessment::photograph) > 0;
        if (isJudged && !confirm(this, tr("Grades were judged on this photograph. Without it they no longer count."),
                                 tr("Remove"))) {
            return;
        }
        placement.removed = true;
        desk_.workspace().edit(tr("Take the Photograph Out"), project.placements(), {placement});
    }
}

void TrayPanel::removeSession() {
    GradingSession session = desk_.sheet()->session();
    if (desk_.sheet()->assessments().empty() ||
        confirm(this, tr("“%1” holds grades. Remove it with all of them?").arg(session.name), tr("Remove"))) {
        session.removed = true;
        watchFolder({});
        desk_.workspace().edit(tr("Remove the Session"), desk_.workspace().project().sessions(), {session});
    }
}

} // namespace pickglass::pilling
