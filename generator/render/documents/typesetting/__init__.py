"""All use of WeasyPrint's internals: quicker layout, and pages that are painted once and can be kept."""
