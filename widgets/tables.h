#pragma once

#include <QTableView>

namespace pickglass {

/// A read-only table of whole rows, in the look that all of ours share. `wideColumn` takes the spare width.
QTableView* makeTable(QAbstractItemModel* model, int wideColumn);

} // namespace pickglass
