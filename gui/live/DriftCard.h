#pragma once

#include "services/live/LiveStack.h"

#include <QWidget>

namespace sw {

/// One drift: the file's value over the cloud's, and either the offer to accept it or why there is none.
class DriftCard final : public QWidget {
    Q_OBJECT

public:
    explicit DriftCard(const Drift &drift);

signals:
    void accepted();

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace sw
