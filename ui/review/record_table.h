#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"
#include "widgets/big_table.h"

namespace tiebreak {

class RecordModel;

/// The table of records: it follows the navigator, sorts it, and remembers its columns.
class RecordTable : public BigTable {
    Q_OBJECT

public:
    RecordTable(Session& session, const Menus& menus, QWidget* parent = nullptr);

    Rows selectedRecords() const;
    bool hasSeveralSelected() const;
    /// Lets a narrow table drop even the columns that the curator chose. Normally it drops only default columns.
    void setMayDropAnyColumn(bool mayDrop);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    QStringList columnNames() const;
    void setColumns(const QStringList& names);
    void chooseColumns();
    void addSortMenu(const MenuSection& section);
    void sortBy(const Field& field);
    void showView();
    void showCurrent();
    void fitColumns();
    int naturalWidth(int section) const;

    Session& session_;
    RecordModel* model_;
    bool isArranging_ = false;
    bool mayDropAnyColumn_ = false;
};

} // namespace tiebreak
