#pragma once

#include "services/exchange/Reports.h"

#include <QWidget>

class QGridLayout;
class QToolButton;

namespace sw {

/// A bar for each quota that a plan takes from, the fullest first. The roomier ones are folded away.
class QuotaBars final : public QWidget {
    Q_OBJECT

public:
    QuotaBars();

    /// It is hidden while there are none.
    void setQuotas(const QList<QuotaUse> &quotas);

private:
    void arrange();

    QList<QuotaUse> m_quotas;
    QGridLayout *m_rows;
    QToolButton *m_all;
};

} // namespace sw
