pitbench_layer(theme views/theme QT PUBLIC Qt6::Widgets)
qt_add_resources(pitbench_theme icons PREFIX / BASE ../resources FILES ../resources/icons/chevron.png)
pitbench_layer(plots views/plots QT PUBLIC pitbench_theme pitbench_document PRIVATE Qt6::Charts)
pitbench_layer(panels views/panels QT PUBLIC pitbench_plots pitbench_live)
