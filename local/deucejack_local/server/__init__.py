"""Stands in for CloudFront, S3, API Gateway and Lambda, on one machine."""
