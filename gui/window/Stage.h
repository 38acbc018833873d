#pragma once

#include "gui/panes/Studio.h"

#include <QSplitter>

class QStackedWidget;

namespace sw {

class CloudCatalog;

/// The middle of the window: the topology or the run, and the text beside it.
class Stage final : public QSplitter {
    Q_OBJECT

public:
    Stage(const Studio &studio, CloudCatalog *catalog);

    void takeFocus();

private:
    QStackedWidget *m_pictures;
};

} // namespace sw
