#pragma once

#include <QWidget>

#include <functional>

namespace tiebreak {

struct Checklist {
    struct Item {
        QString key;
        QString label;
        QString help;
    };

    QString title;
    QString explanation;
    std::vector<Item> items;
    QStringList checked;
    QStringList defaults;
};

/// `onChosen` gets at least one key: those that were checked before in their order, then the new ones.
void showChecklist(const Checklist& checklist, QWidget* parent,
                   const std::function<void(const QStringList&)>& onChosen);

} // namespace tiebreak
