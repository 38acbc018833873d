#pragma once

#include "gui/convert/ConvertTools.h"
#include "model/convert/cloud/CloudImport.h"

#include <QComboBox>

namespace sw {

/// A choice among the user's clouds, which reads the chosen one's project and asks for a secret if need be.
class ProjectReader final : public QComboBox {
    Q_OBJECT

public:
    explicit ProjectReader(ConvertTools tools);

    /// Empty while none is chosen.
    QString cloud() const { return currentData().toString(); }
    /// `file` tells which folder's sandbox is meant. Only the last reading is answered.
    void read(const QString &file);

signals:
    void listed(const sw::Diagnostics &problems);
    void began();
    void finished(const sw::Result<sw::convert::Inventory> &inventory);

private:
    void offer(const Result<QStringList> &clouds);

    ConvertTools m_tools;
    quint64 m_readings = 0;
};

} // namespace sw
