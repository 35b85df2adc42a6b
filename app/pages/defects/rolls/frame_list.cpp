#include "app/pages/defects/rolls/frame_list.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace pickglass::defects {

FrameList::FrameList(Workspace& workspace)
    : workspace_(workspace), model_({tr("Frame"), tr("Photograph"), tr("From, m"), tr("To, m"), tr("State")}),
      table_(makeTable(&model_, 1)) {
    table_->setObjectName("frames");
    table_->setToolTip(tr("Double-click a frame to review it"));
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const char* iconName, const QString& text, const std::function<void()>& press) {
        auto* button = new QPushButton(icon(iconName), text);
        connect(button, &QPushButton::clicked, this, press);
        buttons->addWidget(button);
        return button;
    };
    QPushButton* add = addButton(
        "add", tr("Add the %n Selected Specimen(s)", nullptr, static_cast<int>(workspace.selection().size())), [this] {
            edit([this](std::vector<RollFrame>& frames, int row) {
                frames = withSpecimens(workspace_.project(), frames, workspace_.selection());
                return row;
            });
        });
    add->setObjectName("addFrames");
    add->setEnabled(!workspace.selection().empty());
    addButton("warning", tr("Missing Frame"), [this] {
        edit([](std::vector<RollFrame>& frames, int row) {
            frames.insert(frames.begin() + row + 1, {{}, tr("(missing)")});
            return row + 1;
        });
    })->setToolTip(tr("Keeps the place of a photograph that was not taken, after the chosen frame"));
    addButton("up", tr("Earlier"), [this] { move(-1); });
    addButton("down", tr("Later"), [this] { move(1); });
    addButton("remove", tr("Remove"), [this] {
        edit([](std::vector<RollFrame>& frames, int row) {
            if (row >= 0) {
                frames.erase(frames.begin() + row);
            }
            return row;
        });
    });
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(table_);
    layout->addLayout(buttons);
    connect(table_, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (const auto id = roll_.frames.at(index.row()).specimen;
            id && !workspace_.project().specimens()[*id].removed) {
            emit frameChosen(*id);
        }
    });
}

void FrameList::setSheet(const RollSheet& sheet) {
    roll_ = sheet.roll;
    std::vector<TextTable::Row> rows;
    for (int index = 0; index < sheet.frameNames.size(); ++index) {
        rows.push_back({{QString::number(index + 1), 0},
                        {sheet.frameNames[index]},
                        {sheet.grade ? metresText(sheet.grade->frames[index].from) : QString(), 0},
                        {sheet.grade ? metresText(sheet.grade->frames[index].to) : QString(), 0},
                        {sheet.frameStates[index],
                         {},
                         sheet.survey.frames[index].inspected == rolls::Inspected::No ? icon("warning") : QVariant()}});
    }
    model_.setRows(std::move(rows));
}

void FrameList::edit(const std::function<int(std::vector<RollFrame>&, int)>& change) {
    Roll roll = roll_;
    const int row = change(roll.frames, table_->currentIndex().row());
    workspace_.edit(tr("Change Frames"), workspace_.project().rolls(), {roll});
    table_->selectRow(std::min(row, model_.rowCount() - 1));
}

void FrameList::move(int rows) {
    edit([rows](std::vector<RollFrame>& frames, int row) {
        if (row < 0 || row + rows < 0 || row + rows >= std::ssize(frames)) {
            return row;
        }
        std::swap(frames[row], frames[row + rows]);
        return row + rows;
    });
}

} // namespace pickglass::defects
