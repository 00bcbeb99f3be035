#pragma once

#include "app/present/report_table.h"

#include <QWidget>

class QBoxLayout;

namespace tiebreak {

class TextLabel;

/// A titled chart or table, with its controls and a way to share it.
class Card : public QWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Chart, Table };

    Card(Kind kind, QWidget* body, const std::function<ReportTable()>& table, const QString& source);

    void setTitle(const QString& title, const QString& note = {});
    void addControl(QWidget* control);

private:
    QWidget* body_;
    TextLabel* title_;
    TextLabel* note_;
    QBoxLayout* controls_;
};

} // namespace tiebreak
