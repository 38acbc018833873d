#pragma once

#include "gui/inspector/FieldModel.h"
#include "tests/gui/inspector/InspectorDriver.h"
#include "tests/support/Suite.h"

#include <QAbstractItemModelTester>
#include <QApplication>

namespace sw::test {

/// A window on a small stack, with every model of the outline and the inspector under a tester.
class InspectorSuite : public QObject {
protected:
    static QString original()
    {
        return QStringLiteral(R"(stackwright: 1
name: shop
variables:
  size: {type: number, default: 5}
environments:
  prod: {cloud: acme, variables: {size: 50}}
locals:
  range: 10.0.0.0/24
resources:
  net: {kind: network}
  net_v4:
    kind: subnet
    network: net
    cidr: ${local.range}
  wall:
    kind: security_group
    rules:
      - {protocol: tcp, port: 443, from: 0.0.0.0/0}   # the shop
  data: {kind: volume, size: "${var.size}"}
  disks: {kind: volume, count: 2, size: 1}
  web:
    kind: server
    image: debian-13   # pinned
    flavor: m1.small
    networks: [net]
outputs:
  address: ${web.ip}
)");
    }

    void open(const QString &text = original())
    {
        openStack(m_studio, text.toUtf8());
        for (const char *pane : {"outlinePane", "inspectorPane"}) {
            for (auto *model :
                 m_studio.window().findChild<QWidget *>(pane)->findChildren<QAbstractItemModel *>())
                new QAbstractItemModelTester(model, model);
        }
    }

    Document &document() const { return *m_studio.session().document(); }
    QString text() const { return document().text(); }
    static QString changed(const QString &from, const QString &to) { return original().replace(from, to); }
    static QString focused()
    {
        return QApplication::focusWidget() ? QApplication::focusWidget()->objectName() : QString();
    }

    Value valueAt(const QString &path) const
    {
        const YamlPtr node = nodeAt(document().sketch()->root, path.split('/'));
        return node ? untypedValue(*node) : Value();
    }

    /// As if it had been typed in the YAML pane.
    void retype(const QString &from, const QString &to) const
    {
        QVERIFY(text().contains(from));
        document().type(TextPatch::between(text(), text().replace(from, to)));
        settleEdits(m_studio);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        m_studio.press(key, modifiers);
        settleEdits(m_studio);
    }

    StudioDriver m_studio;
};

} // namespace sw::test
